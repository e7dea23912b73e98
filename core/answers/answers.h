#pragma once

#include "core/answers/solution.h"

namespace llab::answers {

enum class Topic { Solved, Hamilton, Linear, Effective, Motion, Integrals, Inertia, Conic, Variation };
inline constexpr std::array allTopics{Topic::Variation, Topic::Solved,    Topic::Motion,   Topic::Conic,  Topic::Linear,
                                      Topic::Effective, Topic::Integrals, Topic::Hamilton, Topic::Inertia};
QString titleOf(Topic topic);

/// The algebra has used up its budget.
struct Exhausted : Fault {
    using Fault::Fault;
};

/// Works out an experiment's answers as formulas. It belongs to one thread, and the experiment must outlive it.
class Desk {
public:
    /// Throws a `Fault` if the experiment has none.
    explicit Desk(const Experiment& experiment);

    Problem& problem() { return *problem_; }
    /// All but those whose search would keep a reader waiting.
    std::vector<Topic> quickTopics();
    /// Each topic has a budget of its own. A sheet that has no answers says why.
    const Sheet& sheetOf(Topic topic);
    Sheet tensorOf(const QString& frame, const Formula& about);
    /// Does other work within a fresh budget. Past it, or where it divides by 0, it throws a `Fault`.
    void work(const std::function<void()>& task);
    /// Only within `work`.
    Solution& solution();

private:
    Sheet fill(Topic topic, const std::function<void(SheetWriter&)>& write);

    std::optional<Problem> problem_;
    std::optional<Solution> solution_;
    bool isUnsolvable_ = false;
    std::map<Topic, Sheet> sheets_;
};

/// Those that have something to say. For an experiment that has no answers, there are none.
std::vector<Sheet> sheetsOf(const Experiment& experiment);

std::vector<DerivationSection> sectionsOf(const std::vector<Sheet>& sheets);

} // namespace llab::answers
