#pragma once

#include "core/algebra/derivation.h"
#include "ui/typeset/rich_document.h"

namespace llab {

/// A derivation with its mathematics set and broken into lines. Setting is the slow part, and needs no window.
struct SetDerivation {
    SetDerivation(Derivation derivation, double widthInEms);

    Derivation derivation;
    std::vector<std::vector<std::vector<MathBox>>> lines; ///< by section and step
};

struct DerivationLook {
    std::vector<DerivationSection::Part> parts;
    int headingLevel = 3;

    bool hasPlotLinks = false;                   ///< each has "plot:" and its section's and step's index for a target
    bool leadsWithMotion = false;                ///< the equations of motion come first
    std::optional<RichDocument::Drawing> figure; ///< of the coordinates
    std::optional<double> widthForColumns;       ///< of a page on which short formulas are to stand abreast, in pixels
    /// Called after each heading, with the section's index.
    std::function<void(RichDocument&, std::size_t)> afterHeading;
    /// Called where the sections that lead have ended.
    std::function<void()> afterLead;
};

void addDerivation(RichDocument& document, const SetDerivation& set, const DerivationLook& look);

} // namespace llab
