#pragma once

#include <algorithm>
#include <set>
#include <span>
#include <vector>

namespace llab {

/// Calls `visit` on `root` and on all that it needs, each after its own needs. It takes no stack, however long the
/// chain. `needsOf` lists those that are not visited yet; `onCircle` gets the keys of a circle, and may throw.
template <typename Key, typename NeedsOf, typename Visit, typename OnCircle>
void visitInOrderOfNeed(const Key& root, const NeedsOf& needsOf, const Visit& visit, const OnCircle& onCircle) {
    std::vector<Key> path{root};
    std::vector<std::vector<Key>> waiting{needsOf(root)};
    std::set<Key> entered{root};
    while (!path.empty()) {
        if (waiting.back().empty()) {
            visit(path.back());
            path.pop_back();
            waiting.pop_back();
            continue;
        }
        const Key next = waiting.back().front();
        waiting.back().erase(waiting.back().begin());
        if (entered.insert(next).second) {
            path.push_back(next);
            waiting.push_back(needsOf(next));
        } else if (const auto first = std::ranges::find(path, next); first != path.end()) {
            onCircle(std::span<const Key>(first, path.end()));
        }
    }
}

} // namespace llab
