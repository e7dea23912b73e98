#pragma once

#include "ui/model/session.h"

class QMenu;

namespace llab {

/// One step that can be undone. The run then plays from its start.
void applyPreset(Session& session, const QString& name);

/// The project's presets, and the commands to leave them and to save one.
void fillPresetMenu(QMenu& menu, Session& session, QWidget* parent);

} // namespace llab
