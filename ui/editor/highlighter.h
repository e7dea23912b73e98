#pragma once

#include "ui/model/theme.h"

#include <QSyntaxHighlighter>

namespace llab {

/// Colours a project file: headings, keys, texts, numbers and comments.
class Highlighter : public QSyntaxHighlighter {
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

    void setTheme(const Theme& theme);

protected:
    void highlightBlock(const QString& line) override;

private:
    Theme theme_ = Theme::light();
};

} // namespace llab
