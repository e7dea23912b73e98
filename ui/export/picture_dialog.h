#pragma once

#include "ui/export/check_list.h"
#include "ui/export/sheet.h"

#include <QDialog>
#include <QTimer>

class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QPushButton;
class QSlider;
class QSpinBox;

namespace llab {

/// Exports views as a picture or an animation, or copies them, with a preview.
class PictureDialog : public QDialog {
    Q_OBJECT

public:
    /// `start` gives the views, format, time and settings that it opens with.
    PictureDialog(std::shared_ptr<const Trajectory> run, const ExportRequest& start, QString name, QWidget* parent);

private:
    void addControls(const ExportRequest& start);
    /// Throws a `Fault` for a field that holds no number.
    ExportRequest request() const;
    void showPreview();
    void save();
    void copy();

    std::shared_ptr<const Trajectory> run_;
    ViewSettings settings_;
    QString name_;
    std::vector<View> choices_;
    std::optional<Sheet> sheet_;
    QFormLayout* form_;
    CheckList* views_;
    QComboBox* format_;
    QSpinBox* width_;
    QSpinBox* height_;
    QLineEdit* time_;
    QLineEdit* from_;
    QLineEdit* to_;
    QSpinBox* rate_;
    QLabel* length_;
    QLabel* preview_;
    QSlider* frame_;
    QPushButton* save_ = nullptr;
    QPushButton* copy_ = nullptr;
    QTimer later_;
};

} // namespace llab
