#include "core/algebra/members.h"

#include "core/formula/names.h"

namespace llab {
namespace {

std::optional<int> loneIndexOf(const QString& name) {
    bool isOne = false;
    const int index = name.section('[', 1).section(']', 0, 0).toInt(&isOne);
    return isOne ? std::optional(index) : std::nullopt;
}

/// Equal for two members that have the same equation in i.
QString formOf(Writer& writer, int coordinate, std::optional<int> member) {
    if (!member)
        return QString::number(coordinate);
    writer.callMemberI(member);
    QString text = toPlain(writer.equationOfMotion(coordinate, static_cast<int>(writer.system().restraints.size())));
    writer.callMemberI(std::nullopt);
    return text;
}

std::vector<ShownCoordinate> ofFamily(Writer& writer, int first, int end) {
    const std::vector<Coordinate>& coordinates = writer.project().coordinates;
    const auto memberAt = [&](int i) { return loneIndexOf(coordinates[i].name); };
    constexpr int mostUnlike = 4;
    std::vector<ShownCoordinate> shown;
    QString form = formOf(writer, first, memberAt(first));
    for (int i = first; i < end;) {
        int next = i + 1;
        QString nextForm;
        while (next < end && (nextForm = formOf(writer, next, memberAt(next))) == form)
            ++next;
        if (next - i > 1)
            shown.push_back(
                {i, memberAt(i), Core::tr("For i from %1 to %2:").arg(*memberAt(i)).arg(*memberAt(next - 1))});
        else
            shown.push_back({i});
        if (std::ssize(shown) > mostUnlike && next < end)
            return {shown[0],
                    {end - 1, std::nullopt, Core::tr("The members between follow in the same way. The last is:")}};
        i = next;
        form = nextForm;
    }
    return shown;
}

} // namespace

std::vector<ShownCoordinate> shownCoordinates(Writer& writer) {
    const std::vector<Coordinate>& coordinates = writer.project().coordinates;
    std::vector<ShownCoordinate> shown;
    for (int first = 0, end = 0; first < std::ssize(coordinates); first = end) {
        const QString stem = stemOfKey(coordinates[first].name) + '[';
        for (end = first + 1; end < std::ssize(coordinates) && coordinates[end].name.startsWith(stem);)
            ++end;
        if (end - first > 3)
            std::ranges::move(ofFamily(writer, first, end), std::back_inserter(shown));
        else
            for (int i = first; i < end; ++i)
                shown.push_back({i});
    }
    return shown;
}

} // namespace llab
