#include "ui/window/lessons.h"

#include "core/editing/outline.h"
#include "core/project/file.h"

namespace llab {
namespace {

std::vector<Lesson> projectsIn(const QString& folder) {
    std::vector<Lesson> projects;
    QString topic;
    for (const QString& line : loadText(folder + "order.txt").remove('\r').split('\n', Qt::SkipEmptyParts)) {
        if (line.startsWith('#')) {
            topic = line.mid(1).trimmed();
            continue;
        }
        const QString text = loadText(folder + line);
        const Item outline = outlineOf(text);
        projects.push_back({line, text, topic, outline.valueAt({"title"}), outline.valueAt({"notes"}),
                            outline.valueAt({"summary"}), outline.valueAt({"keywords"})});
    }
    return projects;
}

} // namespace

std::vector<Lesson> shippedLessons() {
    return projectsIn(":/lessons/");
}

std::vector<Lesson> shippedTemplates() {
    return projectsIn(":/templates/");
}

} // namespace llab
