#include "ui/model/document.h"

#include "core/project/file.h"

#include <QFileInfo>

namespace llab {

Difference differenceOf(const QString& before, const QString& after) {
    const auto at = std::mismatch(before.begin(), before.end(), after.begin(), after.end()).first - before.begin();
    const auto tail =
        std::mismatch(before.rbegin(), before.rend() - at, after.rbegin(), after.rend() - at).first - before.rbegin();
    return {at, before.mid(at, before.size() - at - tail), after.mid(at, after.size() - at - tail)};
}

/// The one kind of undo step: a stretch of text replaced by another.
class Document::Splice : public QUndoCommand {
public:
    Splice(Document& document, const QString& description, const QString& after, Gesture gesture)
        : QUndoCommand(description), document_(document), gesture_(gesture),
          change_(differenceOf(document.text_, after)) {}

    int id() const override { return gesture_ == Gesture::None ? -1 : static_cast<int>(gesture_); }
    void redo() override {
        apply(change_.removed, change_.inserted, std::exchange(isFresh_, false) ? gesture_ : Gesture::None);
    }
    void undo() override { apply(change_.inserted, change_.removed, Gesture::None); }

    bool mergeWith(const QUndoCommand* later) override {
        change_ = differenceOf(reverted(static_cast<const Splice*>(later)->reverted(document_.text_)), document_.text_);
        setObsolete(change_.removed == change_.inserted);
        return true;
    }

private:
    QString reverted(QString text) const { return text.replace(change_.at, change_.inserted.size(), change_.removed); }

    void apply(const QString& from, const QString& to, Gesture gesture) {
        document_.text_.replace(change_.at, from.size(), to);
        document_.lastGesture_ = gesture;
        emit document_.textChanged();
    }

    Document& document_;
    Gesture gesture_;
    Difference change_;
    bool isFresh_ = true;
};

void Document::replace(const QString& text, const QString& path, const QString& name) {
    rows_ = {};
    text_ = openedText_ = rows_.folded(text);
    path_ = path;
    name_ = name;
    lastGesture_ = Gesture::None;
    history_.clear();
    announce();
}

void Document::announce() {
    emit replaced();
    emit textChanged();
}

void Document::saveAs(const QString& path) {
    writeFile(path, rows_.unfolded(text_).toUtf8());
    path_ = path;
    name_ = QFileInfo(path).fileName();
    history_.setClean();
    emit saved();
}

void Document::edit(const QString& description, const Change& change, Gesture gesture) {
    try {
        if (const QString after = change(text_); after != text_)
            history_.push(new Splice(*this, description, after, gesture));
    } catch (const Fault& fault) {
        emit editRefused(fault.diagnostic());
    }
}

} // namespace llab
