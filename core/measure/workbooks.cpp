#include "core/measure/workbooks.h"

#include "core/formula/limits.h"
#include "core/measure/xls.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

namespace llab {
namespace {

/// A date or a time of day is stored in days. As text it cannot be taken for seconds.
constexpr const char* clockCell = "date or time of day";

class SheetText {
public:
    explicit SheetText(const Place& place) : place_(place) {}

    /// Both count from 0, and come in order.
    void add(qsizetype row, qsizetype column, QString cell) {
        if (cell.isEmpty())
            return;
        if (column >= limits::measuredColumns)
            throw Fault(place_, Core::tr("There are more columns than the limit of %1.").arg(limits::measuredColumns));
        if (row >= limits::measuredCells || text_.size() > limits::measuredBytes / 2)
            throw Fault(place_, Core::tr("There are more cells than the limit of %1.").arg(limits::measuredCells));
        if (row > row_) {
            text_ += QString(row - std::exchange(row_, row), '\n');
            column_ = 0;
        }
        text_ += QString(std::max<qsizetype>(column - column_, 0), '\t');
        column_ = column;
        cell = cell.simplified();
        text_ += cell.contains('"') ? '"' + cell.replace('"', R"("")") + '"' : cell;
    }
    const QString& text() const { return text_; }

private:
    const Place& place_;
    QString text_;
    qsizetype row_ = 0;
    qsizetype column_ = 0;
};

class Xlsx {
public:
    Xlsx(Archive& archive, const Place& place) : archive_(archive), place_(place) {
        forEachElement("xl/sharedStrings.xml", [this](QXmlStreamReader& xml) {
            if (xml.name() == u"si")
                strings_ << textIn(xml);
        });
        readStyles();
    }

    std::vector<TableText> sheets() {
        QHash<QString, QString> parts;
        forEachElement("xl/_rels/workbook.xml.rels", [&](QXmlStreamReader& xml) {
            const QString target = valueOf(xml, u"Target");
            parts.insert(valueOf(xml, u"Id"), target.startsWith('/') ? target.mid(1) : "xl/" + target);
        });
        std::vector<TableText> tables;
        forEachElement("xl/workbook.xml", [&](QXmlStreamReader& xml) {
            if (xml.name() == u"sheet" && !valueOf(xml, u"state").contains("idden"))
                tables.push_back({valueOf(xml, u"name"), textOfSheet(parts.take(valueOf(xml, u"id")))});
        });
        return tables;
    }

private:
    static QString valueOf(const QXmlStreamReader& xml, QStringView name) {
        for (const QXmlStreamAttribute& attribute : xml.attributes())
            if (attribute.name() == name)
                return attribute.value().toString();
        return {};
    }

    /// A cell's value or a string's runs, without formulas and guides to pronunciation.
    static QString textIn(QXmlStreamReader& xml) {
        QString text;
        for (int depth = 1; depth > 0 && !xml.atEnd();) {
            if (xml.readNext() == QXmlStreamReader::EndElement)
                --depth;
            else if (xml.isStartElement() && (xml.name() == u"t" || xml.name() == u"v"))
                text += xml.readElementText();
            else if (xml.isStartElement() && xml.name() == u"rPh")
                xml.skipCurrentElement();
            else if (xml.isStartElement())
                ++depth;
        }
        return text;
    }

    void forEachElement(const QString& part, const std::function<void(QXmlStreamReader&)>& take) {
        const QByteArray bytes = archive_.read(part);
        QXmlStreamReader xml(bytes);
        while (!bytes.isEmpty() && !xml.atEnd()) {
            if (xml.readNext() == QXmlStreamReader::DTD) // no workbook has one, and its entities could swell
                xml.raiseError();
            else if (xml.isStartElement())
                take(xml);
        }
        if (xml.hasError())
            throw Fault(place_, Core::tr("“%1” in the archive is damaged, or has a password.").arg(part.right(80)));
    }

    void readStyles() {
        static const QRegularExpression showsClock(R"((?:"[^"]*"|\\.|\[[^\]]{3,}\])(*SKIP)(*F)|[dhmsy])",
                                                   QRegularExpression::CaseInsensitiveOption);
        QHash<int, bool> ownFormats;
        bool isOfCells = false;
        forEachElement("xl/styles.xml", [&](QXmlStreamReader& xml) {
            const int format = valueOf(xml, u"numFmtId").toInt();
            if (xml.name() == u"numFmt")
                ownFormats.insert(format, valueOf(xml, u"formatCode").contains(showsClock));
            if (xml.name().endsWith(u"Xfs"))
                isOfCells = xml.name() == u"cellXfs";
            if (xml.name() == u"xf" && isOfCells)
                isClock_ << ownFormats.value(format, (format >= 14 && format <= 22) || (format >= 45 && format <= 47));
        });
    }

    QString textOfSheet(const QString& part) {
        SheetText sheet(place_);
        qsizetype row = -1;
        qsizetype column = -1;
        forEachElement(part, [&](QXmlStreamReader& xml) {
            if (xml.name() == u"row") {
                row = std::max<qsizetype>(row + 1, valueOf(xml, u"r").toInt() - 1);
                column = -1;
            } else if (xml.name() == u"c") {
                qsizetype lettered = 0;
                for (const QChar letter : valueOf(xml, u"r").left(4))
                    lettered = letter.isUpper() ? 26 * lettered + letter.unicode() - 'A' + 1 : lettered;
                column = std::max(column + 1, lettered - 1);
                sheet.add(row, column, cellIn(xml));
            }
        });
        return sheet.text();
    }

    QString cellIn(QXmlStreamReader& xml) const {
        const QString type = valueOf(xml, u"t");
        const bool isClock = isClock_.value(valueOf(xml, u"s").toInt());
        QString value = textIn(xml);
        if (type == "s")
            return strings_.value(value.toInt());
        return isClock && !value.isEmpty() && (type.isEmpty() || type == "n") ? clockCell : value;
    }

    Archive& archive_;
    const Place& place_;
    QStringList strings_;
    QList<bool> isClock_; ///< by style
};

} // namespace

std::vector<TableText> sheetsOfXlsx(Archive& archive, const Place& place) {
    return Xlsx(archive, place).sheets();
}

std::vector<TableText> sheetsOfXls(const QByteArray& bytes, const Place& place) {
    const std::optional<QList<XlsSheet>> book = readXlsApart(bytes);
    if (!book)
        throw Fault(place, Core::tr("This workbook is damaged, or has a password. Export the table as CSV or .xlsx."));
    std::vector<TableText> tables;
    for (const auto& [name, cells] : *book) {
        SheetText sheet(place);
        for (const auto& [at, text] : cells)
            sheet.add(at.y(), at.x(), text.isNull() ? clockCell : text);
        tables.push_back({name, sheet.text()});
    }
    return tables;
}

} // namespace llab
