#include "ui/window/lessons.h"

#include "core/project/file.h"

#include <QStringList>

namespace llab {

std::vector<Lesson> shippedLessons() {
    std::vector<Lesson> lessons;
    for (const QString& name : loadText(":/lessons/order.txt").simplified().split(' '))
        lessons.push_back({name, loadText(":/lessons/" + name)});
    return lessons;
}

QString newProjectText() {
    return loadText(":/new.llab");
}

} // namespace llab
