#include "core/editing/outline.h"
#include "core/formula/names.h"
#include "core/project/file.h"

#include <QDir>
#include <QTextStream>

namespace llab {
namespace {

void addTextsOf(const Item& root, QStringList& texts) {
    for (const Group& group : groups()) {
        QStringList keys{"title", "notes", "summary", "keywords", "about", "source"};
        if (isTitled(group.section) && group.section != Section::Measurement)
            keys << "name"
                 << "text";
        for (const Located& entry : entriesOf(root, group))
            for (const QString& key : keys)
                if (const Item* item = entry.field(key))
                    texts << item->value;
    }
}

/// The names of results and outputs that are words, as a label shows them.
void addWordsOf(const Item& root, QStringList& words) {
    for (const char* table : {"results", "outputs"})
        for (const Located& entry : entriesOf(root, groupAt({table})))
            words << wordsOfName(entry.name());
}

/// The kinds that the forms offer.
QStringList wordsOfTheFormat() {
    QStringList words =
        namesOf(shapeKinds()) + pathNames() + viewpointNames() + colorNames() + bodyNames() + linkNames() + turnNames();
    words << "name"
          << "value"
          << "unit"
          << "length"
          << "release"; // of the tables
    return words;
}

void print(const char* context, QStringList texts) {
    texts.removeAll(QString());
    texts.removeDuplicates();
    QTextStream out(stdout);
    for (QString& text : texts)
        out << "QT_TRANSLATE_NOOP(\"" << context << "\", \""
            << text.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n") << "\");\n";
}

} // namespace
} // namespace llab

// Prints the format's words, and the texts of the projects in the given folders, as C++ that lupdate can collect.
int main(int argc, char** argv) {
    using namespace llab;
    QStringList texts;
    QStringList words = wordsOfTheFormat();
    for (int i = 1; i < argc; ++i) {
        const QDir folder(QString::fromLocal8Bit(argv[i]));
        for (const QString& line : loadText(folder.filePath("order.txt")).split('\n', Qt::SkipEmptyParts)) {
            if (line.startsWith('#')) {
                texts << line.mid(1).trimmed();
                continue;
            }
            const Item root = outlineOf(loadText(folder.filePath(line)));
            addTextsOf(root, texts);
            addWordsOf(root, words);
        }
    }
    print("Projects", texts);
    print("Words", words);
}
