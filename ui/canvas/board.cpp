#include "ui/canvas/board.h"

namespace llab {
namespace {

/// Empty if the text is no TOML.
Item outlineOrNothing(const QString& text) {
    try {
        return outlineOf(text);
    } catch (const Fault&) {
        return {};
    }
}

} // namespace

Board::Board(Session& session, QObject* parent) : QObject(parent), session_(session) {
    Document& document = session.document();
    connect(&document, &Document::replaced, this, [this] {
        setOpen(false);
        draft_ = std::make_shared<const drawing::Draft>();
        const QString& text = session_.document().text();
        setOpen(text.contains("drawing") && outlineOrNothing(text).valueAt({"scene", "drawing"}) == "true");
    });
    connect(&document, &Document::textChanged, this, &Board::readDocument);
}

bool Board::canOpen() const {
    const QString& text = session_.document().text();
    const bool runsBodies =
        session_.run() && session_.runText() == text && !session_.run()->experiment().project->bodies.empty();
    return isOpen_ || runsBodies || (text.contains("bodies") && outlineOrNothing(text).find({"bodies"}) != nullptr);
}

void Board::setOpen(bool isOpen) {
    if (std::exchange(isOpen_, isOpen) == isOpen)
        return;
    setTool(nullptr);
    select({});
    readDocument();
    if (isOpen) {
        session_.playback().setPlaying(false);
        session_.playback().seek(0);
    }
    emit openChanged(isOpen);
}

void Board::readDocument() {
    if (!isOpen_ || (draft_->isReadable && draft_->text == session_.document().text()))
        return;
    const std::shared_ptr<const drawing::Draft> before =
        std::exchange(draft_, std::make_shared<const drawing::Draft>(session_.document().text(), draft_.get()));
    drawing::Selection kept;
    for (const KeyPath& part : selection_) {
        if (draft_->partAt(part) != nullptr)
            kept.push_back(part);
        else if (const int body = before->bodyAt(part); body >= 0 && before->bodies.size() == draft_->bodies.size())
            kept.push_back(draft_->bodies[body].path); // it has been renamed
    }
    const bool isSame = std::exchange(selection_, kept) == kept;
    emit draftChanged();
    if (!isSame)
        emit selectionChanged();
}

void Board::select(drawing::Selection parts) {
    if (parts == selection_)
        return;
    selection_ = std::move(parts);
    emit selectionChanged();
}

void Board::setTool(const drawing::Tool* tool) {
    tool_ = tool;
    if (tool != nullptr) {
        session_.playback().setPlaying(false);
        session_.playback().seek(0);
    }
    emit toolChanged();
}

bool Board::apply(const QString& description, const Change& change, Document::Gesture gesture) {
    try {
        if (!draft_->isReadable)
            throw Fault({}, tr("Mend the mistake in the text first."));
        const QString after = change(*sharedDraft());
        session_.playback().setPlaying(false);
        session_.playback().seek(0);
        session_.document().edit(
            description, [&](const QString&) { return QString(after); }, gesture);
        return true;
    } catch (const Fault& fault) {
        emit noticed(fault.diagnostic().message);
        return false;
    }
}

void Board::type(const drawing::Dimension& dimension, const QString& typed) {
    apply(tr("Change %1").arg(dimension.label),
          [&](const drawing::Draft& draft) { return withDimension(draft, dimension, typed); });
}

std::shared_ptr<const Trajectory> Board::run() const {
    const std::shared_ptr<const Trajectory> run = session_.run();
    return run && session_.isEditable() && !session_.isStale() && run->experiment().project->assembly ? run : nullptr;
}

} // namespace llab
