#pragma once

#include "ui/window/lessons.h"

#include <QDialog>

namespace llab {

class Gallery;

/// Asks what a new project should start from.
class TemplateDialog : public QDialog {
    Q_OBJECT

public:
    explicit TemplateDialog(QWidget* parent);

    QString text() const;

private:
    Gallery* gallery_;
};

} // namespace llab
