#include "ui/typeset/rich_document.h"

#include <QBuffer>
#include <QPainter>
#include <QRegularExpression>
#include <QSvgGenerator>
#include <QtMath>

// The document on its way out, as one web page.

namespace llab {

QString RichDocument::toStandaloneHtml(const QString& title) {
    // Qt's own writer escapes the text. Each drawing goes through it as an image with a number for its source.
    for (auto& [cursor, format] : fragments()) {
        if (format.objectType() != drawingObject)
            continue;
        QTextImageFormat image;
        image.setName("drawing:" + QString::number(format.intProperty(drawingIndex)));
        cursor.insertImage(image);
    }
    const QString page = toHtml();
    static const QRegularExpression placeholder(R"re(<img src="drawing:(\d+)"[^>]*>)re");
    QString html;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : placeholder.globalMatch(page)) {
        const Drawing& drawing = drawings_[match.captured(1).toInt()];
        const QSize size(qCeil(drawing.size.width()), qCeil(drawing.size.height()));
        html += page.mid(done, match.capturedStart() - done) +
                QString(R"(<img alt="%1" width="%2" src="data:image/svg+xml;base64,%3" />)")
                    .arg(drawing.description.toHtmlEscaped(), QString::number(size.width()),
                         svgOf(size, {}, drawing.paint).toBase64());
        done = match.capturedEnd();
    }
    html += page.mid(done);
    html.insert(html.indexOf("<style"), "<title>" + title.toHtmlEscaped() + "</title>"); // Qt would not escape it
    return html.insert(html.indexOf("</style>"),
                       "body { max-width: 46em; margin: 2em auto; padding: 0 1em; line-height: 1.4; }\n"
                       "table { margin-left: auto !important; margin-right: auto !important; }\n"
                       "img { vertical-align: middle; max-width: 100%; }\n");
}

QByteArray svgOf(QSize size, const QString& title, const std::function<void(QPainter&)>& paint) {
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setResolution(96);
    generator.setSize(size);
    generator.setViewBox(QRect({}, size));
    generator.setTitle(title.toHtmlEscaped()); // this version of Qt writes it as it is
    generator.setDescription({});
    QPainter painter(&generator);
    paint(painter);
    painter.end();
    return buffer.data();
}

} // namespace llab
