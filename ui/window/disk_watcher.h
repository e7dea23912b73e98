#pragma once

#include "ui/model/document.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace llab {

/// Takes in what another editor writes to the open file, as a step that can be undone. It asks first if there are
/// unsaved edits.
class DiskWatcher : public QObject {
    Q_OBJECT

public:
    DiskWatcher(Document& document, QWidget* window);

private:
    void watch();
    void reload();

    Document& document_;
    QWidget* window_;
    QFileSystemWatcher watcher_;
    QTimer later_;
    QString onDisk_; ///< as it was last seen
};

} // namespace llab
