#pragma once

#include "core/expand/terms.h"
#include "core/expand/vocabulary.h"

#include <functional>
#include <span>

namespace llab {

/// The indices of ranges, or a function's arguments. Later ones win.
using Bindings = std::vector<std::pair<QString, Syntax>>;

/// Writes a formula's sums, vectors, members and functions out, so that only scalar arithmetic on names is left.
/// Each node keeps the span of what was typed. Mistakes throw a `Fault`.
class Unfolder {
public:
    enum class Wanted { Number, NumberOrVector, Tensor };
    struct Member {
        QString name;
        Bindings bound;
        bool isRepeated = false;
    };
    /// A parameter whose value has gone into what was written out.
    struct Fixed {
        double value = 0;
        bool isCount = false;
    };

    /// `settle` is called before a quantity's value is read, while the vocabulary is still being filled.
    explicit Unfolder(const Vocabulary& vocabulary, std::function<void(const QString&)> settle = {})
        : vocabulary_(vocabulary), settle_(std::move(settle)) {}

    Formula operator()(const Formula& typed, const Bindings& bound = {}, Wanted wanted = Wanted::Number);
    /// One for each combination of the indices. Without ranges, there is one.
    std::vector<Bindings> repeatsOf(const Formula& ranges);
    /// What a key such as `y[i = 1..N]` names.
    std::vector<Member> membersOf(const Named& entry, const Bindings& bound = {});
    /// A name such as `bob[i - 1]`, with its index worked out.
    QString nameIn(const QString& typed, const Place& place, const Bindings& bound);
    /// Of a formula that is written out. The parameters that it uses count as fixed.
    double valueOf(const Formula& formula);

    int depth() const { return depth_; }
    const QHash<QString, Fixed>& fixed() const { return fixed_; }
    const std::vector<Diagnostic>& products() const { return products_; }

private:
    /// The formula that is being written out.
    struct Site {
        Place place;
        Bindings bound;
        bool isChanged = false;
        bool meansResults = false;
    };
    /// A word or a square bracket of a name such as `B.bob[2].x[box]`.
    struct Step {
        QString word;
        std::span<const Syntax> indices;
    };

    [[noreturn]] void fail(const QString& message, const Syntax& node) const;
    void spend(const Syntax& copied, int times, const Syntax& at);
    Formula withFactors(const Formula& typed);
    bool isFunction(const QString& name) const;

    Syntax unfold(const Syntax& node);
    Syntax number(const Syntax& node);
    terms::Triple vector(const Syntax& node);
    Syntax ofNumbers(const Syntax& node);
    Syntax ofVectors(const Syntax& node);
    Syntax sumOf(std::vector<Syntax> parts, const Syntax& node) const;
    Syntax productOf(std::vector<Syntax> parts, const Syntax& node);

    Syntax reference(const Syntax& node);
    const Syntax* stepsOf(const Syntax& node, std::vector<Step>& steps) const;
    QString headOf(std::span<const Step>& steps, const Syntax& node);
    Syntax meaningOf(const QString& head, std::span<const Step>& steps, const Syntax& node);
    Syntax ofFrame(const QString& frame, std::span<const Step>& steps, const Syntax& node);
    const Vocabulary::Quantity* quantity(const QString& name);
    const Syntax* boundTo(const QString& name) const;
    QString memberName(const QString& stem, std::span<const Syntax> indices);

    Syntax application(const Syntax& node);
    Syntax ownFunction(const FunctionEntry& function, const Syntax& node);
    Syntax furtherFunction(const Syntax& node);
    Syntax series(const Syntax& node);
    Syntax derivative(const Syntax& node);

    int wholeNumber(const Syntax& node);
    /// With the first `sets` of the vocabulary's.
    double evaluate(const Syntax& scalar, std::size_t sets, const Syntax& asked);
    double valueNamed(const QString& name, std::size_t sets, const Syntax& asked);
    void forEach(std::span<const Syntax> ranges, int most, const std::function<void()>& visit);

    const Vocabulary& vocabulary_;
    std::function<void(const QString&)> settle_;
    Site site_;
    int depth_ = 0;
    std::int64_t spent_ = 0;
    int placeholders_ = 0;
    bool isCounting_ = false;
    std::map<std::tuple<QString, std::size_t, bool>, double> values_;
    QHash<QString, Fixed> fixed_;
    std::vector<Diagnostic> products_;
};

} // namespace llab
