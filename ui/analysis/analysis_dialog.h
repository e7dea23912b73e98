#pragma once

#include "ui/model/session.h"

namespace llab {

QString titleOf(AnalysisKind kind);

/// Shows the form of an analysis, whose picture follows each change. Cancel takes the changes back.
void askToEditAnalysis(Session& session, int index, QWidget* parent);
void askForNewAnalysis(Session& session, AnalysisKind kind, QWidget* parent);

} // namespace llab
