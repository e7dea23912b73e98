#include "tests/ui/tests.h"

#include "tests/support/driver.h"

#include <QApplication>

int main(int argc, char** argv) {
    using namespace llab::testing;
    const QApplication application(argc, argv);
    const Sandbox sandbox;
    return runNamedTest<AidsTest, AnalysisPaneTest, AnswersPaneTest, CanvasTest, ClassMenuTest, ClassroomTest,
                        DrawnProblemsTest, ExportTest, FormsTest, HomeworkTest, MeasuringTest, PartsPaneTest,
                        RampLabTest, RandomUseTest, ReportTest, SceneTest, TrustTest, WindowTest>(
        QApplication::arguments());
}
