#pragma once

#include "core/formula/diagnostic.h"

#include <QTest>

#include <algorithm>
#include <optional>

/// Fails unless two numbers are within `tolerance`.
#define VERIFY_NEAR(actual, expected, tolerance)                                                                       \
    do {                                                                                                               \
        const double found = (actual);                                                                                 \
        const double wanted = (expected);                                                                              \
        QVERIFY2(std::abs(found - wanted) <= (tolerance),                                                              \
                 qPrintable(QString(#actual " is %1, not %2").arg(found, 0, 'g', 17).arg(wanted, 0, 'g', 17)));        \
    } while (false)

namespace llab::testing {

/// The fault that `work` throws, or one with no message.
template <typename Work>
Diagnostic faultOf(const Work& work) {
    try {
        work();
    } catch (const Fault& fault) {
        return fault.diagnostic();
    }
    return {};
}

/// Runs the test class that the first argument names, as `edit` names `EditTest`. The other arguments go to Qt Test.
template <typename... Tests>
int runNamedTest(QStringList arguments) {
    const QString wanted = (arguments.size() > 1 ? arguments.takeAt(1).remove('_') : QString()) + "Test";
    std::optional<int> status;
    const auto runIfWanted = [&]<typename Test>() {
        if (wanted.compare(QString(Test::staticMetaObject.className()).section("::", -1), Qt::CaseInsensitive) == 0) {
            Test test;
            status = QTest::qExec(&test, arguments);
        }
    };
    (runIfWanted.template operator()<Tests>(), ...);
    if (!status)
        qWarning("Name a test, as in the name of its file.");
    return status.value_or(2);
}

} // namespace llab::testing
