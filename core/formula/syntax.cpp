#include "core/formula/syntax.h"

namespace llab {

Formula::Formula(QString text, std::shared_ptr<const Syntax> tree, Place place, Grammar grammar)
    : text(std::move(text)), tree(std::move(tree)), place(std::move(place)), grammar(grammar) {}
LLAB_DEFINE_COPYING(Formula);

Formula Formula::made(Syntax tree) {
    Formula formula({}, std::make_shared<const Syntax>(std::move(tree)));
    formula.isWrittenOut = true;
    return formula;
}

void collectNames(const Syntax& tree, std::vector<const Syntax*>& names) {
    if (tree.kind == Syntax::Kind::Name)
        names.push_back(&tree);
    for (const Syntax& child : tree.children)
        collectNames(child, names);
}

} // namespace llab
