#include "core/editing/entries.h"

#include "core/formula/functions.h"
#include "core/formula/lexer.h"
#include "core/formula/names.h"
#include "core/formula/parser.h"
#include "core/project/features.h"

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
    case Section::Variable:
    case Section::Table:
    case Section::Definition:
    case Section::Output:
        return Kin::Quantity;
    case Section::Frame:
    case Section::Body:
        return Kin::Frame;
    case Section::Constraint:
    case Section::Contact:
    case Section::Link:
    case Section::Surface:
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

QString typedStemOf(const QString& key) {
    return key.left(key.indexOf(QRegularExpression(R"([\[(])"))).trimmed();
}

class Renamer {
public:
    Renamer(QString text, const Located& entry, QString name)
        : text_(std::move(text)), root_(outlineOf(text_)), kin_(kinOf(entry.group->section)),
          old_(kin_ >= Kin::Chart ? entry.name() : stemOfKey(entry.name())),
          new_(kin_ >= Kin::Chart ? std::move(name) : typedStemOf(name)), renamed_(entry.path) {
        for (const char* table : {"frames", "bodies"})
            for (const Located& frame : entriesOf(root_, groupAt({table})))
                frames_ << stemOfKey(frame.name());
        renamesMomentum_ = entry.group->section == Section::Coordinate && vocabularyOf(root_).count("p_" + old_) == 1;
        for (const Located& twin : entriesOf(root_, groupAt({"twins"})))
            twins_ << stemOfKey(twin.name());
        for (const Located& result : entriesOf(root_, groupAt({"results"})))
            results_ << stemOfKey(result.name());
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
        for (const QString& key : entry.keys())
            if (const Item* value = entry.field(key))
                visit(*value, keyInfo(section, key).type, entry.pathOf(key),
                      section == Section::Question ? QString() : entry.name());
        if (kin_ >= Kin::Chart || isTitled(section) || entry.path == renamed_)
            return;
        // Other members of its family, forces on it, and ranges that it sizes.
        const bool isOnIt = section == Section::Force || section == Section::Acceleration;
        const QString name = inName(entry.name(), isOnIt ? Kin::Quantity : kinOf(section));
        if (name != entry.name() && entry.group->arrangement == Arrangement::Keyed)
            keys_.emplace_back(entry.path, name);
        else if (name != entry.name())
            replace(*entry.field("name"), name);
    }

    /// A name of that kin, and the formulas in its brackets.
    QString inName(const QString& name, Kin kin) const {
        const qsizetype bracket = name.indexOf(QRegularExpression(R"([\[(])"));
        return (kin == kin_ && stemOfKey(name) == old_ ? new_ : name.left(bracket)) +
               (bracket < 0 ? QString() : inFormula(name.mid(bracket), std::nullopt));
    }

    void visit(const Item& item, ValueType type, const KeyPath& path, const QString& owner) {
        for (const Item& child : item.children) {
            if (const QString key = type == ValueType::Sets ? inFormula(child.key, std::nullopt) : child.key;
                key != child.key)
                keys_.emplace_back(path + child.key, key);
            visit(child, type, path, owner);
        }
        if (item.form != Item::Form::Text || (type == ValueType::Solid && item.key == "kind") || item.key == "turn" ||
            (type == ValueType::Axis && item.value.contains(QRegularExpression("^[xyz]+$"))))
            return;
        const bool isPoint = type == ValueType::PartPoint || type == ValueType::PartPoints;
        const auto [body, feature] = splitFeature(item.value);
        if (type == ValueType::FrameName || type == ValueType::BodyNames || type == ValueType::SideNames ||
            (isPoint && frames_.contains(stemOfKey(body))))
            replace(item, inName(body, Kin::Frame) + (feature.isEmpty() ? feature : '.' + feature));
        else if (type == ValueType::ConstraintNames || type == ValueType::LinkNames)
            replace(item, inName(item.value, Kin::DerivedRestraint));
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
            return isOld && (suffix.isEmpty() || (suffix.size() == 1 && !frames_.contains(old_))) &&
                           !(isInSquareBrackets && (own == 0 && (frames_.contains(old_) || old_ == "world"))) &&
                           !meansResult
                       ? own
                       : -1;
        case Kin::Frame:
            return isOld && (isInSquareBrackets ||
                             QStringList{"x", "y", "z", "angle", "at", "spin", "ex", "ey", "ez"}.contains(suffix))
                       ? own
                       : -1;
        case Kin::DerivedRestraint:
            return isOld && (suffix == "force" || suffix == "friction") ? own : -1;
        case Kin::Twin:
            return own == 1 && parts[0] == old_ ? 0 : -1;
        default:
            return isOld && kin_ == Kin::Result && meansResult ? own : -1;
        }
    }

    /// Its parts, with those after its index: bob[i].x has bob and x.
    static QStringList partsFrom(const Token* token) {
        QStringList parts = token->name.split('.');
        if ((++token)->kind != Token::Kind::OpenSquare || token->spaceBefore)
            return parts;
        for (int open = 0; token->kind != Token::Kind::End; ++token)
            if ((open += static_cast<int>(token->kind == Token::Kind::OpenSquare) -
                         static_cast<int>(token->kind == Token::Kind::CloseSquare)) == 0)
                return token[1].kind == Token::Kind::Suffix ? parts + token[1].name.split('.') : parts;
        return parts;
    }

    /// Whether it follows `tip.x[` or its like.
    static bool mayNameAFrame(const std::vector<Token>& tokens, std::size_t at) {
        return at > 1 && tokens[at - 1].kind == Token::Kind::OpenSquare &&
               (tokens[at - 2].kind == Token::Kind::Suffix || tokens[at - 2].name.contains('.'));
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
            const bool isMomentum = renamesMomentum_ && token.name == "p_" + old_;
            const qsizetype part =
                isMomentum ? 0
                           : partIn(partsFrom(&token), mayNameAFrame(tokens, i),
                                    result && reducing == 0 && token.name != result &&
                                        results_.contains(token.name.section('.', -1)) &&
                                        (!token.name.contains('.') || twins_.contains(token.name.section('.', 0, 0))));
            const qsizetype length = token.span.end - token.span.begin;
            QStringList typed = formula.mid(token.span.begin + shift, length).split('.');
            if (part < 0 || part >= typed.size())
                continue;
            typed[part] = isMomentum ? "p_" + new_ : new_;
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
    KeyPath renamed_;
    bool renamesMomentum_ = false;
    QStringList frames_;
    QStringList twins_;
    QStringList results_;
    std::vector<std::pair<Span, QString>> splices_;
    std::vector<std::pair<KeyPath, QString>> keys_;
};

void checkName(const Item& root, const Located& entry, const QString& name) {
    const Section section = entry.group->section;
    const bool isFree = isTitled(section);
    if (name.isEmpty() || (!isFree && !isName(stemOfKey(name))))
        throw Fault(
            {},
            Core::tr("“%1” cannot be a name. Use letters, digits and _, starting with a letter.").arg(name.left(60)));
    if (!isFree && isReserved(stemOfKey(name)))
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
    const QString referring = kinOf(entry.group->section) == Kin::Other || entry.name().isEmpty()
                                  ? text
                                  : Renamer(text, entry, name).renameReferences();
    return entry.group->arrangement == Arrangement::Keyed
               ? withKey(referring, entry.path, name)
               : withValue(referring, entry.path + "name", stringLiteral(name));
}

} // namespace llab
