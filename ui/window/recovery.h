#pragma once

#include "ui/model/document.h"

#include <QLockFile>
#include <QTimer>

namespace llab {

/// Keeps a copy of unsaved work on disk, so that it outlives a crash or a kill.
class Recovery : public QObject {
    Q_OBJECT

public:
    Recovery(Document& document, QWidget* window);

    /// Offers what a program that is no longer running has left. True if some was taken up.
    bool offerLeftovers();
    /// The user has saved the work, or let it go.
    void discard();

private:
    void keep();

    Document& document_;
    QWidget* window_;
    QString path_;
    QLockFile lock_; ///< held while this program runs
    QTimer later_;
    qsizetype keptRows_ = 0; ///< how many measurements are on disk
};

} // namespace llab
