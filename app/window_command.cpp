#include "app/command.h"

#include "ui/window/main_window.h"

#include <QApplication>

namespace llab {

int windowCommand(int argc, char** argv) {
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("lagrange-lab");
    QApplication::setApplicationName("Lagrange Lab");
    QApplication::setApplicationVersion(LLAB_VERSION);
    MainWindow window(qEnvironmentVariableIsSet("LAGRANGE_LAB_NO_OPENGL") ? ScenePane::Rendering::Painted
                                                                          : ScenePane::Rendering::Qt3dIfPossible);
    window.show();
    if (const QStringList arguments = QApplication::arguments();
        !window.files().recovery().offerLeftovers() && arguments.size() > 1)
        window.files().open(arguments[1]);
    return QApplication::exec();
}

} // namespace llab
