#pragma once

#include <QDialog>

namespace llab {

/// The version, the licence, and the notices of the libraries and fonts.
class AboutDialog : public QDialog {
    Q_OBJECT

public:
    explicit AboutDialog(QWidget* parent);
};

} // namespace llab
