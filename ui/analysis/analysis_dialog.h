#pragma once

#include "ui/model/session.h"

namespace llab {

/// Shows the form of an analysis, whose picture follows each change. Cancel takes the changes back.
void askToEditAnalysis(Session& session, int index, QWidget* parent);
void askForNewAnalysis(Session& session, const AnalysisKind& kind, QWidget* parent);

} // namespace llab
