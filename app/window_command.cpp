#include "app/command.h"

#include "ui/window/desk.h"

#include <QApplication>

namespace llab {

int windowCommand(int argc, char** argv) {
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("lagrange-lab");
    QApplication::setApplicationName("Lagrange Lab");
    QApplication::setApplicationVersion(LLAB_VERSION);
    QApplication::setDesktopFileName("lagrange-lab");
    Desk desk(qEnvironmentVariableIsSet("LAGRANGE_LAB_NO_OPENGL") ? ScenePane::Rendering::Painted
                                                                  : ScenePane::Rendering::Qt3dIfPossible);
    FileController& files = desk.window().files();
    if (const QStringList arguments = QApplication::arguments();
        !files.recovery().offerLeftovers() && arguments.size() > 1)
        files.open(arguments[1]);
    return QApplication::exec();
}

} // namespace llab
