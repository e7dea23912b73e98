#include "core/project/file.h"
#include "core/project/outline.h"

#include <QDir>
#include <QTextStream>

// Prints the texts of the projects in the given folders as C++, from which lupdate collects them.
int main(int argc, char** argv) {
    using namespace llab;
    QStringList texts;
    for (int i = 1; i < argc; ++i) {
        const QDir folder(QString::fromLocal8Bit(argv[i]));
        for (const QString& line : loadText(folder.filePath("order.txt")).split('\n', Qt::SkipEmptyParts)) {
            if (line.startsWith('#')) {
                texts << line.mid(1).trimmed();
                continue;
            }
            const Item root = outlineOf(loadText(folder.filePath(line)));
            for (const Group& group : groups())
                for (const Located& entry : entriesOf(root, group))
                    for (const QString key : {"title", "notes", "about", "name", "text", "source"})
                        if (const Item* item = entry.field(key);
                            item != nullptr && group.section != Section::Shape && group.section != Section::Path &&
                            (key != "name" || (isTitled(group.section) && group.section != Section::Measurement)))
                            texts << item->value;
        }
    }
    texts.removeAll(QString());
    texts.removeDuplicates();
    QTextStream out(stdout);
    for (QString& text : texts)
        out << R"(QT_TRANSLATE_NOOP("Projects", ")"
            << text.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n") << "\");\n";
}
