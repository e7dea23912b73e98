#pragma once

#include "ui/canvas/board.h"

#include <QScrollArea>

class QFormLayout;
class QLineEdit;

namespace llab {

class EntryForm;

/// The numbers of what is selected in the drawing, above its whole form.
class PartPanel : public QScrollArea {
    Q_OBJECT

public:
    explicit PartPanel(Board& board);
    ~PartPanel() override;

    void startRenaming();

private:
    /// The entry whose form is shown: a part, or the surface between two bodies.
    std::optional<Located> entry() const;
    void follow();
    void clear();
    void rebuild(const std::vector<drawing::Dimension>& dimensions);
    void addNumber(QFormLayout& form, const QString& id);

    Board& board_;
    Item root_;
    QStringList shape_; ///< of what is shown, which is built again only when this changes
    EntryForm* form_ = nullptr;
    std::vector<QLineEdit*> fields_;
    QTimer later_;
};

} // namespace llab
