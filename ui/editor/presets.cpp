#include "ui/editor/presets.h"

#include "core/editing/presets.h"
#include "core/project/reader.h"
#include "ui/model/edits.h"
#include "ui/model/language.h"

#include <QInputDialog>
#include <QMenu>

namespace llab {
namespace {

class Presets {
    Q_DECLARE_TR_FUNCTIONS(Presets)
};

using SettingChange = std::function<QString(const QString& text, const Project& project, const Project& opened)>;

QString changed(const Document& document, const SettingChange& change) {
    const Project project = readProject(document.text(), document.rows());
    Project opened = project;
    try {
        opened = readProject(document.openedText(), document.rows());
    } catch (const Fault&) { // it was not a project then, so there is nothing to go back to
    }
    return change(document.text(), project, opened);
}

void changeSettings(Session& session, const QString& description, const SettingChange& change) {
    session.document().edit(description, [&](const QString&) { return changed(session.document(), change); });
}

void playFromTheStart(Session& session) {
    session.playback().seek(0);
    session.playback().setPlaying(true);
}

bool isApplied(const Preset& preset, const std::vector<Setting>& settings) {
    return std::ranges::all_of(preset.set, [&](const Assignment& change) {
        const int index = indexOf(settings, change.name);
        return index >= 0 && settings[index].formula == change.value.text;
    });
}

void askToSavePreset(Session& session, QWidget* parent) {
    const QString name =
        QInputDialog::getText(parent, Presets::tr("Save as a Preset"), Presets::tr("&Name of the preset"))
            .simplified()
            .left(60);
    if (!name.isEmpty())
        changeSettings(session, Presets::tr("Save a preset"),
                       [&](const QString& text, const Project& project, const Project& opened) {
                           return withSavedPreset(text, project, name, opened);
                       });
}

} // namespace

void applyPreset(Session& session, const QString& name) {
    changeSettings(session, Presets::tr("Apply “%1”").arg(localised(name)),
                   [&](const QString& text, const Project& project, const Project& opened) {
                       return withPreset(text, project, presetNamed(project, name, project.notesPlace), opened);
                   });
    playFromTheStart(session);
}

void fillPresetMenu(QMenu& menu, Session& session, QWidget* parent) {
    const Project& project = *session.run()->experiment().project;
    const std::vector<Setting> settings = settingsOf(project);
    for (const Preset& preset : project.presets) {
        QAction* action = menu.addAction(asMenuText(localised(preset.name)), parent,
                                         [&session, name = preset.name] { applyPreset(session, name); });
        action->setCheckable(true);
        action->setChecked(isApplied(preset, settings));
    }
    menu.addSeparator();
    menu.addAction(Presets::tr("&Back to the Values as Opened"), parent, [&session] {
        changeSettings(session, Presets::tr("Go back to the values as opened"), withSettingsOf);
        playFromTheStart(session);
    });
    menu.addAction(Presets::tr("&Save the Present Values as a Preset…"), parent,
                   [&session, parent] { askToSavePreset(session, parent); });
}

} // namespace llab
