#pragma once

#include "ui/model/session.h"
#include "ui/scene/diagrams.h"

#include <QWidget>

class QListWidget;

namespace llab {

/// The free-body diagram of the body that is picked, at the cursor's time.
class FreeBodyPane : public QWidget {
    Q_OBJECT

public:
    explicit FreeBodyPane(Session& session, QWidget* parent = nullptr);

    void choose(const QString& body);

signals:
    void exportRequested(int body);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void takeRun();
    /// -1 if there is none.
    int chosenBody() const;

    Session& session_;
    QListWidget* list_;
    QStringList names_; ///< of all bodies, and empty for those that are not listed
    std::optional<FreeBodyDiagram> diagram_;
};

} // namespace llab
