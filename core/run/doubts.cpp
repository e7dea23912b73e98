#include "core/run/doubts.h"
#include "core/formula/names.h"

namespace llab {

QString aboutMember(const Setup& member, const QString& message) {
    return member.name.isEmpty() ? message : Core::tr("In twin %1: %2").arg(member.name, message);
}

Diagnostic endsAtOnce(const Project& project, const Setup& member) {
    return {Severity::Warning,
            project.run.until.place,
            {},
            aboutMember(member,
                        Core::tr("The run ends at once, since it starts on the border of until (%1) and crosses it. "
                                 "To wait for the next crossing, start a little way off the border.")
                            .arg(project.run.until.text.left(60)))};
}

QString imbalanceText(double imbalance) {
    const QString text = QString::number(std::max(imbalance, 1e-16), 'e', 0);
    return text.section('e', 1).toInt() > -3 ? brief(imbalance, 1) : displayedNumber(text);
}

std::vector<Diagnostic> doubtsOf(const Project& project, const Setup& member, const Audit& audit) {
    std::vector<Diagnostic> doubts;
    const auto warn = [&](const Place& place, const QString& message) {
        doubts.push_back({Severity::Warning, place, {}, aboutMember(member, message)});
    };
    const Place energies = project.energies.place.line > 1 || project.coordinates.empty()
                               ? project.energies.place
                               : project.coordinates[0].place;
    // The other methods are there to show their error.
    if (audit.unbalancedAt && member.method->isAdaptive())
        warn(energies, Core::tr("The energy balance fails from t = %1 on: work and heat leave %2 of the energy "
                                "unexplained. Do not trust the motion after that.")
                           .arg(brief(*audit.unbalancedAt), imbalanceText(audit.imbalance.value_or(0))));
    if (audit.coolsAt && member.method->isAdaptive())
        warn(energies, Core::tr("At t = %1 friction or an impact adds energy, which it never should. Do not trust the "
                                "motion after that.")
                           .arg(brief(*audit.coolsAt)));
    if (!audit.undecided.isEmpty())
        warn(audit.undecidedPlace,
             Core::tr("From t = %1, the laws of rigid bodies cannot decide the forces of %2, since the supports repeat "
                      "one another. The load is shared as evenly as it can be.")
                 .arg(brief(audit.undecidedAt), audit.undecided.join(", ")));
    if (const Audit::Stepping& stepping = audit.stepping; stepping.stretches > 0) {
        warn(stepping.place,
             Core::tr(
                 "At t = %1, the events of “%2” pile up or leave no consistent motion, as in a corner or at Painlevé's "
                 "paradox. The run crosses such stretches approximately, by time-stepping: %3 s in all, in steps "
                 "of up to %4 s.")
                     .arg(brief(stepping.from), stepping.name, brief(stepping.duration, 2),
                          brief(stepping.longestStep, 1)) +
                 (audit.imbalance
                      ? ' ' + Core::tr("There the energy balances to %1.").arg(imbalanceText(stepping.error))
                      : QString()));
    }
    return doubts;
}

} // namespace llab
