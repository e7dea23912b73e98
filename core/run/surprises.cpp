#include "core/run/surprises.h"

namespace llab {

Surprises::Surprises(const Project& project) : project_(&project), listens_(project.scene.isDrawing) {
    for (const PartLink& link : project.links)
        for (const PartPoint* end : {&link.from, &link.to})
            if (listens_ && end->body >= 0 && (end->isParallel || link.incline))
                if (const PartBody& body = project.bodies[end->body];
                    body.kind == PartBody::Kind::Block && body.turns && !body.restsOn.empty())
                    pulled_.push_back(end->body);
}

void Surprises::seeAngles(double time, std::span<const double> start, std::span<const double> now) {
    constexpr double visible = 1e-3; // rad
    const auto tipped = std::ranges::find_if(pulled_, [&](int index) {
        const int angle = project_->bodies[index].coordinate + 2;
        return std::abs(now[angle] - start[angle]) > visible;
    });
    if (tipped == pulled_.end())
        return;
    const PartBody& body = project_->bodies[*tipped];
    warnings_.push_back(
        {Severity::Warning,
         body.place,
         {},
         Core::tr("By t = %1, “%2” has begun to tip, which changes all that follows. If the book's block "
                  "only slides, make it flatter, and let the link aim at its centre.")
             .arg(brief(time, 3), body.name)});
    pulled_.clear();
}

void Surprises::hear(const Event& event) {
    if (event.kind != Event::Kind::Impact || !listens_)
        return;
    pulled_.clear();
    if (event.source != Event::betweenBodies)
        return;
    listens_ = false;
    const PartBody& one = project_->bodies[event.bodies[0]];
    const PartBody& other = project_->bodies[event.bodies[1]];
    if (one.hangsFrom.size() == 1 && other.hangsFrom.size() == 1 && one.hangsFrom[0].name == other.hangsFrom[0].name)
        warnings_.push_back({Severity::Warning,
                             one.place,
                             {},
                             Core::tr("At t = %1, “%2” and “%3” hit each other, which changes all that follows. If the "
                                      "book lets them pass, make them narrower.")
                                 .arg(brief(event.time, 3), one.name, other.name)});
}

} // namespace llab
