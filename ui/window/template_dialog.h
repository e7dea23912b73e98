#pragma once

#include "ui/window/lessons.h"

#include <QDialog>

class QListWidget;

namespace llab {

/// Asks what a new project should start from.
class TemplateDialog : public QDialog {
    Q_OBJECT

public:
    explicit TemplateDialog(QWidget* parent);

    QString text() const;

private:
    std::vector<Lesson> templates_;
    QListWidget* list_;
};

} // namespace llab
