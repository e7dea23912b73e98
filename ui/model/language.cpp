#include "ui/model/language.h"

#include "core/formula/names.h"
#include "core/project/project.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QLocale>
#include <QRegularExpression>

namespace llab {

Language::Language(const QString& code) {
    for (const QString& wanted : code.isEmpty() ? QLocale::system().uiLanguages() : QStringList{code}) {
        const QString stem = wanted.section('-', 0, 0);
        if (!codes().contains(stem))
            continue;
        if (ofQt_.load("qtbase_" + stem, QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
            QCoreApplication::installTranslator(&ofQt_);
        if (own_.load(":/translations/lagrange-lab_" + stem))
            QCoreApplication::installTranslator(&own_);
        break;
    }
}

QStringList Language::codes() {
    QStringList codes{"en"};
    for (const QFileInfo& file : QDir(":/translations").entryInfoList(QDir::Files, QDir::Name))
        codes << file.baseName().section('_', -1);
    return codes;
}

QString localised(const QString& text) {
    const auto translated = [](const QString& source) {
        return QCoreApplication::translate("Projects", source.toUtf8().constData());
    };
    if (QString whole = text.contains(QChar::Null) ? text : translated(text); whole != text || text.size() > 200)
        return whole;
    for (const QString pattern :
         {QT_TRANSLATE_NOOP("Projects", "%1 against %2"), QT_TRANSLATE_NOOP("Projects", "amplitude of %1"),
          QT_TRANSLATE_NOOP("Projects", "orbit %1"),
          QT_TRANSLATE_NOOP("Projects", "largest error of a coordinate at t = %1 s")}) {
        if (!text.contains(pattern.section('%', 0, 0)) || (pattern.startsWith('%') && !text.contains(" against ")))
            continue;
        // The parts are formulas, whose words are short. Longer ones are somebody's sentence.
        const QString shape = QString(pattern).replace(QRegularExpression("%\\d"), "((?:(?![a-z]{4,} ).)+)");
        if (const auto parts = QRegularExpression(QRegularExpression::anchoredPattern(shape)).match(text);
            parts.hasMatch())
            return parts.lastCapturedIndex() == 2 ? translated(pattern).arg(parts.captured(1), parts.captured(2))
                                                  : translated(pattern).arg(parts.captured(1));
    }
    return text;
}

QString searchable(const QString& text) {
    return text.normalized(QString::NormalizationForm_KD).remove(QRegularExpression("\\p{Mn}")).toCaseFolded();
}

QString localisedWord(const QString& word) {
    // The keys and their choices are collected from the schema. These are the tables' own.
    [[maybe_unused]] constexpr std::array ofTables{
        QT_TRANSLATE_NOOP("Words", "remark"),   QT_TRANSLATE_NOOP("Words", "path"),
        QT_TRANSLATE_NOOP("Words", "time"),     QT_TRANSLATE_NOOP("Words", "final speed"),
        QT_TRANSLATE_NOOP("Words", "event"),    QT_TRANSLATE_NOOP("Words", "impulse"),
        QT_TRANSLATE_NOOP("Words", "twin"),     QT_TRANSLATE_NOOP("Words", "impact"),
        QT_TRANSLATE_NOOP("Words", "rest"),     QT_TRANSLATE_NOOP("Words", "trigger"),
        QT_TRANSLATE_NOOP("Words", "energy"),   QT_TRANSLATE_NOOP("Words", "stepping"),
        QT_TRANSLATE_NOOP("Words", "exact"),    QT_TRANSLATE_NOOP("Words", "force"),
        QT_TRANSLATE_NOOP("Words", "friction"), QT_TRANSLATE_NOOP("Words", "angle"),
        QT_TRANSLATE_NOOP("Words", "torque"),   QT_TRANSLATE_NOOP("Words", "speed"),
        QT_TRANSLATE_NOOP("Words", "tension"),  QT_TRANSLATE_NOOP("Words", "kinetic"),
        QT_TRANSLATE_NOOP("Words", "potential")};
    const auto translated = [](const char* source) { return QCoreApplication::translate("Words", source); };
    for (const char* pattern : {QT_TRANSLATE_NOOP("Words", "%1 before"), QT_TRANSLATE_NOOP("Words", "%1 after")})
        if (const QString ending = QString(pattern).mid(2); word.endsWith(ending))
            return translated(pattern).arg(localisedWord(word.chopped(ending.size())));
    return translated(word.toUtf8().constData());
}

QString meaningOf(const Coordinate& q) {
    return partsOf(q.name).stem.size() == 2 ? localised(q.about) : QString();
}

QString inWords(const QString& formula) {
    static const QRegularExpression member(R"(^([^\W\d]\w*(?:\[\w+\])?)\.(\w+)(?:\[(\w+)\])?('*)$)");
    static const QRegularExpression index(R"((?<=[A-Za-z])\[(\d+|[A-Z])\])");
    static const QRegularExpression absolute(R"(\babs\(([^()]*)\))");
    static const QRegularExpression lastMember(R"(_N\b)");
    if (const QRegularExpressionMatch parts = member.match(formula); parts.hasMatch())
        return QCoreApplication::translate("Words", "%1 of %2")
            .arg(inWords(parts.captured(2)) + QString(parts.capturedLength(4), u'′'),
                 displayed(parts.captured(1).replace(index, " \\1")) +
                     (parts.hasCaptured(3) ? " (" + parts.captured(3) + ')' : QString()));
    if (const QString words = wordsOfName(formula); !words.isEmpty())
        return localisedWord(words);
    return displayed(QString(formula).replace(index, "_\\1"))
        .replace(lastMember, "ₙ")
        .replace(absolute, "|\\1|")
        .replace("sqrt(", "√(");
}

} // namespace llab
