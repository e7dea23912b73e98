#pragma once

#include "ui/model/session.h"

#include <QScrollArea>

class QLabel;
class QLineEdit;

namespace llab {

/// The project's questions, each with a field for the answer and its mark.
class QuestionPane : public QScrollArea {
    Q_OBJECT

public:
    explicit QuestionPane(Session& session, QWidget* parent = nullptr);

protected:
    void changeEvent(QEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    struct Answer {
        QLineEdit* field = nullptr;
        QLabel* mark = nullptr;
    };

    void build(const std::vector<Question>& questions);
    void refresh();
    void commit(int index);

    Session& session_;
    QStringList built_; ///< what the widgets were made for
    std::vector<Answer> answers_;
};

} // namespace llab
