#pragma once

#include "core/formula/diagnostic.h"
#include "core/formula/notation.h"

#include <QWidget>

#include <functional>
#include <optional>

class QHBoxLayout;
class QLabel;

namespace llab {

class FormulaPreview;

/// Room of a fixed height for what is said about a field, so that nothing moves when a message appears. It shows the
/// message with its fixes, or else the formula typeset, or else the help.
class RemarkSlot : public QWidget {
    Q_OBJECT

public:
    enum class Height { OneLine, Tall };

    explicit RemarkSlot(Height height, const QString& help = {});

    void setRemark(const std::optional<Diagnostic>& problem, const std::optional<Math>& preview = std::nullopt);
    void addFix(const char* name, const QString& label, const std::function<void()>& fix);
    void clearFixes();
    bool hasFixes() const;
    /// Where room is scarcer than stillness: it then shows only messages.
    void hideWhileQuiet();

protected:
    void changeEvent(QEvent* event) override;

private:
    std::optional<Diagnostic> problem_;
    QLabel* help_;
    FormulaPreview* preview_;
    QLabel* message_;
    QHBoxLayout* fixes_;
    bool hidesWhileQuiet_ = false;
};

/// A label that wraps, shows plain text, and hides while it has none.
QLabel* makeMessageLabel();
void showMessage(QLabel& label, const std::optional<Diagnostic>& problem);

} // namespace llab
