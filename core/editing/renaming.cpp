#include "core/editing/entries.h"

#include "core/formula/lexer.h"
#include "core/formula/names.h"
#include "core/formula/parser.h"

#include <QRegularExpression>

#include <algorithm>

namespace llab {
namespace {

/// The sets of names, in each of which a name may stand once.
enum class Kin { Quantity, Frame, DerivedRestraint, Twin, Result, Chart, Preset, Other };

Kin kinOf(Section section) {
    switch (section) {
    case Section::Parameter:
    case Section::Coordinate:
    case Section::Definition:
    case Section::Output:
        return Kin::Quantity;
    case Section::Frame:
        return Kin::Frame;
    case Section::Constraint:
    case Section::Contact:
        return Kin::DerivedRestraint;
    case Section::Twin:
        return Kin::Twin;
    case Section::Result:
        return Kin::Result;
    case Section::Preset:
        return Kin::Preset;
    default:
        return section == Section::Chart || section == Section::Analysis ? Kin::Chart : Kin::Other;
    }
}

class Renamer {
public:
    Renamer(QString text, const Located& entry, QString name)
        : text_(std::move(text)), root_(outlineOf(text_)), kin_(kinOf(entry.group->section)),
          old_(kin_ >= Kin::Chart ? entry.name() : spelledOut(entry.name())), new_(std::move(name)) {
        for (const Located& twin : entriesOf(root_, groupAt({"twins"})))
            twins_ << spelledOut(twin.name());
        for (const Located& result : entriesOf(root_, groupAt({"results"})))
            results_ << spelledOut(result.name());
    }

    QString renameReferences() {
        for (const Group& group : groups())
            for (const Located& entry : entriesOf(root_, group))
                visit(entry);
        if (const Item* figures = root_.find({"report", "figures"}); figures != nullptr && kin_ == Kin::Chart)
            for (const Item& figure : figures->children)
                replace(figure, figure.value == old_ ? new_ : figure.value);
        if (kin_ == Kin::Chart && root_.find({"report", "captions", old_}) != nullptr)
            keys_.emplace_back(KeyPath{"report", "captions", old_}, new_);
        std::ranges::sort(splices_, std::greater(), [](const auto& splice) { return splice.first.begin; });
        for (const auto& [span, literal] : splices_)
            text_.replace(span.begin, span.end - span.begin, literal);
        for (const auto& [path, key] : keys_)
            text_ = withKey(text_, path, key);
        return text_;
    }

private:
    void visit(const Located& entry) {
        const Section section = entry.group->section;
        if ((section == Section::Force || section == Section::Acceleration) && kin_ == Kin::Quantity &&
            spelledOut(entry.name()) == old_)
            keys_.emplace_back(entry.path, new_);
        for (const QString& key : entry.keys())
            if (const Item* value = entry.field(key))
                visit(*value, keyInfo(section, key).type, entry.pathOf(key),
                      section == Section::Question ? QString() : entry.name());
    }

    void visit(const Item& item, ValueType type, const KeyPath& path, const QString& owner) {
        for (const Item& child : item.children) {
            if (const QString key = type == ValueType::Sets ? inFormula(child.key, std::nullopt) : child.key;
                key != child.key)
                keys_.emplace_back(path + child.key, key);
            visit(child, type, path, owner);
        }
        if (item.form != Item::Form::Text)
            return;
        if ((type == ValueType::FrameName && kin_ == Kin::Frame) ||
            (type == ValueType::ConstraintNames && kin_ == Kin::DerivedRestraint))
            replace(item, spelledOut(item.value) == old_ ? new_ : item.value);
        else if (type == ValueType::Prose)
            replace(item, inProse(item.value));
        else if (holdsFormulas(type))
            replace(item,
                    inFormula(item.value, type == ValueType::Result ? std::optional(spelledOut(owner)) : std::nullopt));
    }

    /// Inside the quotation marks where it can, so that their style stays.
    void replace(const Item& item, const QString& value) {
        if (value == item.value)
            return;
        const auto first = static_cast<int>(text_.indexOf(item.value, item.source.begin + 1));
        const QString newline = text_.contains("\r\n") ? "\r\n" : "\n";
        if (kin_ < Kin::Chart && first >= 0 && first + item.value.size() < item.source.end)
            splices_.emplace_back(Span{first, first + static_cast<int>(item.value.size())}, value);
        else
            splices_.emplace_back(item.source, proseLiteral(value).replace('\n', newline));
    }

    QString inProse(QString prose) const {
        if (kin_ == Kin::Preset)
            return prose.replace("](preset:" + old_ + ')', "](preset:" + new_ + ')', Qt::CaseInsensitive);
        static const QRegularExpression formula(R"(\$(?=\S)([^$\n]+)(?<=\S)\$)");
        qsizetype shift = 0;
        for (const QRegularExpressionMatch& match : formula.globalMatch(QString(prose))) {
            const QString changed = inFormula(match.captured(1), std::nullopt);
            prose.replace(match.capturedStart(1) + shift, match.capturedLength(1), changed);
            shift += changed.size() - match.capturedLength(1);
        }
        return prose;
    }

    /// Which of a dotted name's parts is the one that is renamed, or -1.
    qsizetype partIn(const QStringList& parts, bool isInSquareBrackets, bool meansResult) const {
        const qsizetype own = parts.size() > 1 && twins_.contains(parts[0]) &&
                                      !(parts.size() == 2 && QStringList{"force", "friction"}.contains(parts[1])) &&
                                      !(parts.size() == 3 && parts[1] == "friction")
                                  ? 1
                                  : 0;
        const QString suffix = parts.value(own + 1);
        const bool isOld = parts[own] == old_;
        switch (kin_) {
        case Kin::Quantity:
            return isOld && suffix.isEmpty() && !isInSquareBrackets && !meansResult ? own : -1;
        case Kin::Frame:
            return isOld && (isInSquareBrackets || QStringList{"x", "y", "angle"}.contains(suffix)) ? own : -1;
        case Kin::DerivedRestraint:
            return isOld && (suffix == "force" || suffix == "friction") ? own : -1;
        case Kin::Twin:
            return own == 1 && parts[0] == old_ ? 0 : -1;
        default:
            return isOld && kin_ == Kin::Result && meansResult ? own : -1;
        }
    }

    /// Whether this token and the next are such as `period(`, and no product.
    bool opensReduction(const Token* token, bool isInsideOne, const std::optional<QString>& result) const {
        const QString& name = token->name;
        const bool isFactor = !isAlwaysReduction(name) && (isInsideOne || token[1].spaceBefore ||
                                                           (kin_ == Kin::Quantity && name == old_ && name != result));
        return result && reductionNames().contains(name) && token[1].kind == Token::Kind::Open && !isFactor;
    }

    /// `result` is the name of the result whose formula this is, if it is one.
    QString inFormula(QString formula, const std::optional<QString>& result) const {
        std::vector<Token> tokens;
        try {
            tokens = tokenise(formula, {});
        } catch (const Fault&) { // it has no names that can be told apart
            return formula;
        }
        int reducing = 0; // brackets open since final( or its like
        bool hasLimits = false;
        qsizetype shift = 0;
        for (std::size_t i = 0; i + 1 < tokens.size(); ++i) {
            const Token& token = tokens[i];
            if (token.kind == Token::Kind::Open && reducing > 0) {
                ++reducing;
            } else if (token.kind == Token::Kind::Open && i > 0 && opensReduction(&tokens[i - 1], false, result)) {
                hasLimits = tokens[i - 1].name == "integral";
                ++reducing;
            } else if (reducing > 0 && (token.kind == Token::Kind::Close ||
                                        (token.kind == Token::Kind::Comma && reducing == 1 && hasLimits))) {
                --reducing; // an integral's limits are results again
            }
            if (token.kind != Token::Kind::Name || opensReduction(&token, reducing > 0, result))
                continue;
            const qsizetype part = partIn(
                token.name.split('.'), i > 0 && tokens[i - 1].kind == Token::Kind::OpenSquare,
                result && reducing == 0 && token.name != result && results_.contains(token.name.section('.', -1)) &&
                    (!token.name.contains('.') || twins_.contains(token.name.section('.', 0, 0))));
            const qsizetype length = token.span.end - token.span.begin;
            QStringList typed = formula.mid(token.span.begin + shift, length).split('.');
            if (part < 0)
                continue;
            typed[part] = new_;
            const bool wouldJoinNumber = i > 0 && tokens[i - 1].kind == Token::Kind::Number && !token.spaceBefore &&
                                         typed[0].startsWith('e', Qt::CaseInsensitive);
            const QString changed = (wouldJoinNumber ? " " : "") + typed.join('.');
            formula.replace(token.span.begin + shift, length, changed);
            shift += changed.size() - length;
        }
        return formula;
    }

    QString text_;
    Item root_;
    Kin kin_;
    QString old_;
    QString new_;
    QStringList twins_;
    QStringList results_;
    std::vector<std::pair<Span, QString>> splices_;
    std::vector<std::pair<KeyPath, QString>> keys_;
};

void checkName(const Item& root, const Located& entry, const QString& name) {
    const Section section = entry.group->section;
    const bool isFree = isTitled(section);
    if (name.isEmpty() || (!isFree && !isName(spelledOut(name))))
        throw Fault(
            {},
            Core::tr("“%1” cannot be a name. Use letters, digits and _, starting with a letter.").arg(name.left(60)));
    if (!isFree && isReserved(spelledOut(name)))
        throw Fault(
            {}, Core::tr("The name “%1” is taken: t, pi, deg and the functions keep their meanings. Choose another.")
                    .arg(name));
    for (const Group& group : groups())
        if (&group == entry.group || (kinOf(section) != Kin::Other && kinOf(group.section) == kinOf(section)))
            for (const Located& other : entriesOf(root, group))
                if (other.path != entry.path && spelledOut(other.name()) == spelledOut(name))
                    throw Fault({}, Core::tr("The name “%1” is already used on line %2.")
                                        .arg(name, QString::number(other.item->line)));
}

} // namespace

QString withName(const QString& text, const Located& entry, const QString& name) {
    checkName(outlineOf(text), entry, name);
    const QString referring =
        kinOf(entry.group->section) == Kin::Other ? text : Renamer(text, entry, name).renameReferences();
    return entry.group->arrangement == Arrangement::Keyed
               ? withKey(referring, entry.path, name)
               : withValue(referring, entry.path + "name", stringLiteral(name));
}

} // namespace llab
