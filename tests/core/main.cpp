#include "tests/core/tests.h"

#include <QCoreApplication>

int main(int argc, char** argv) {
    using namespace llab::testing;
    const QCoreApplication application(argc, argv);
    return runNamedTest<AnalysisTest, AnswersTest, CasesTest, ClassworkTest, CommandsTest, EditingTest, EnsembleTest,
                        FitTest, FormulaTest, FrictionTest, GradingTest, LanguageTest, LessonsTest, PartsTest,
                        PhysicsTest, ProjectTest, PromisesTest, RampsTest, SolverTest, StructureTest, WritingTest>(
        QCoreApplication::arguments());
}
