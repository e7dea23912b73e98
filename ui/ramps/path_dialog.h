#pragma once

#include "core/project/edit.h"
#include "ui/model/session.h"

#include <QDialog>

class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;

namespace llab {

/// Changes one path of a race, or adds it if `index` is one past the last. It accepts only a path that can be followed.
class PathDialog : public QDialog {
    Q_OBJECT

public:
    PathDialog(Session& session, int index, QWidget* parent);

    void accept() override;

private:
    void showKind();
    Literals literals() const;

    Session& session_;
    std::shared_ptr<const Experiment> experiment_;
    int index_;
    QFormLayout* form_;
    QLineEdit* name_;
    QComboBox* kind_;
    QLineEdit* x_;
    QLineEdit* y_;
    QLineEdit* release_;
    QLabel* hint_;
    QLabel* problem_;
};

} // namespace llab
