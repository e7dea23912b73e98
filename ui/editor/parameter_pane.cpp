#include "ui/editor/parameter_pane.h"

#include "core/formula/names.h"
#include "core/formula/parser.h"
#include "core/project/schema.h"
#include "ui/model/edits.h"
#include "ui/model/theme.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QMenu>
#include <QScrollBar>
#include <QToolButton>

namespace llab {
namespace {

auto writerFor(KeyPath path) {
    return [path = std::move(path)](const QString& text, const QString& literal) {
        return withValue(text, path, literal);
    };
}

EditableValue runValue(const char* key, const QString& label, const QString& unit, const Formula& formula,
                       double value) {
    return {key, label, helpFor(Section::Run, key), unit, formula, value, {}, {}, true, writerFor({"run", key})};
}

/// Equal for two experiments that need the same rows.
QStringList outlineOf(const Experiment& experiment) {
    const Project& project = *experiment.project;
    QStringList outline = namesOf(project.parameters) + QStringList{{}} + namesOf(project.coordinates);
    for (const Twin& twin : project.twins)
        outline << QString() << twin.name << namesOf(twin.set);
    for (const Setup& member : experiment.members)
        outline << member.name << (member.method->isAdaptive() ? "adaptive" : "fixed");
    return outline;
}

} // namespace

ParameterPane::ParameterPane(Session& session, QWidget* parent) : QScrollArea(parent), session_(session) {
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    connect(&session, &Session::runChanged, this, &ParameterPane::takeRun);
    connect(&session, &Session::statusChanged, this, [this] { setEnabled(session_.isEditable()); });
}

void ParameterPane::takeRun(bool isNewDocument) {
    const Experiment& experiment = session_.run()->experiment();
    const QStringList outline = outlineOf(experiment);
    if (std::exchange(outline_, outline) == outline && !isNewDocument) {
        showRows(experiment);
        return;
    }
    const int scrolled = isNewDocument ? 0 : verticalScrollBar()->value();
    if (QWidget* old = takeWidget())
        old->deleteLater();                  // one of its controls may be making this change
    auto* content = new QWidget(viewport()); // so that its rows know the font
    grid_ = new QGridLayout(content);
    grid_->setContentsMargins(8, 2, 6, 6);
    grid_->setVerticalSpacing(2);
    grid_->setColumnStretch(1, 1);
    rows_.clear();
    methods_.clear();
    showRows(experiment);
    grid_->setRowStretch(grid_->rowCount(), 1);
    grid_ = nullptr;
    setWidget(content);
    verticalScrollBar()->setValue(scrolled);
}

void ParameterPane::changeEvent(QEvent* event) {
    QScrollArea::changeEvent(event);
    if (changesLook(*event) && widget() != nullptr)
        takeRun(true);
}

void ParameterPane::addHeading(const QString& title, QWidget* button) {
    auto* label = new QLabel("<b>" + title.toHtmlEscaped() + "</b>");
    label->setContentsMargins(0, 5, 0, 1);
    const int row = grid_->rowCount();
    grid_->addWidget(label, row, 0, 1, button != nullptr ? 2 : 4);
    if (button != nullptr)
        grid_->addWidget(button, row, 2, 1, 2, Qt::AlignLeft);
}

void ParameterPane::showValue(const EditableValue& value) {
    if (grid_ != nullptr)
        rows_.push_back(new ValueRow(session_.document(), *grid_, value.name));
    rows_[nextRow_++]->show(value);
}

void ParameterPane::showMethod(const KeyPath& path, const Method* method, bool mayInherit) {
    if (grid_ != nullptr) {
        auto* box = methods_.emplace_back(new QComboBox);
        box->addItems(methodNames());
        if (mayInherit)
            box->addItem(tr("as the original"));
        box->setToolTip(helpFor(Section::Run, "method"));
        box->setAccessibleName(tr("method"));
        ignoreWheelUntilFocused(*box);
        connect(box, &QComboBox::activated, this, [this, path](int index) {
            session_.document().edit(tr("Change the method"), [&](const QString& text) {
                return index < methodNames().size() ? withValue(text, path, stringLiteral(methodNames()[index]))
                                                    : without(text, path);
            });
        });
        const int row = grid_->rowCount();
        grid_->addWidget(new QLabel(tr("method")), row, 0);
        grid_->addWidget(box, row, 1, 1, 2);
    }
    methods_[nextMethod_++]->setCurrentIndex(
        static_cast<int>(std::ranges::find(methods(), method) - methods().begin()));
}

void ParameterPane::showRows(const Experiment& experiment) {
    const Project& project = *experiment.project;
    nextRow_ = nextMethod_ = 0;
    const std::vector<EditableValue> values = settableValues(experiment, 0);
    for (std::size_t i = 0; i < values.size(); ++i) {
        if (grid_ != nullptr && i == project.parameters.size())
            addHeading(tr("Start"));
        showValue(values[i]);
    }

    if (!experiment.subject().hasCoordinates()) {
        showRamps(experiment);
        return;
    }
    if (grid_ != nullptr)
        addHeading(tr("Run"));
    const Setup& original = experiment.members[0];
    showMethod({"run", "method"}, project.run.method, false);
    if (!original.method->isAdaptive())
        showValue(runValue("step", tr("step"), "s", project.run.step, original.step));
    if (std::ranges::count(experiment.members, methods().front(), &Setup::method) > 0) {
        EditableValue tolerance = runValue("tolerance", tr("tolerance"), {}, project.run.tolerance, original.tolerance);
        tolerance.min = 1e-16;
        tolerance.max = 1e-3;
        showValue(tolerance);
    }
    showValue(runValue("duration", tr("duration"), "s", project.run.duration, experiment.duration));
    showValue(runValue("sample", tr("sample"), "s", project.run.sample, experiment.sample));

    for (int twin = 0; twin < std::ssize(project.twins); ++twin)
        showTwin(experiment, twin);
    if (grid_ != nullptr) {
        auto* add = new QToolButton;
        add->setText(tr("Add a Twin"));
        add->setToolTip(helpFor(Section::File, "twins"));
        connect(add, &QToolButton::clicked, this, &ParameterPane::addTwin);
        grid_->addWidget(add, grid_->rowCount(), 0, 1, 4, Qt::AlignLeft);
    }
}

void ParameterPane::showRamps(const Experiment& experiment) {
    const Ramps& ramps = *experiment.project->ramps;
    const auto show = [&](const QString& name, const QString& label, const QString& unit, const Formula& formula,
                          const KeyPath& path, std::optional<double> max = {}) {
        const QString about =
            path.size() == 4 ? helpFor(Section::Path, "release") : helpFor(Section::Ramps, std::get<QString>(path[1]));
        showValue({name, label, about, unit, formula, experiment.constant(formula),
                   max ? std::optional(0.0) : std::nullopt, max, false, writerFor(path)});
    };
    if (grid_ != nullptr)
        addHeading(tr("Ramp"));
    for (const auto& [key, end, point] : {std::tuple{"start", 'A', &ramps.start}, {"end", 'B', &ramps.end}})
        for (const int axis : {0, 1})
            show(QString(axis == 0 ? "x_" : "y_") + end, QString(axis == 0 ? "x_" : "y_") + end, "m", point->at(axis),
                 {"ramps", key, axis});
    show("gravity", tr("gravity"), "m/s^2", ramps.gravity, {"ramps", "gravity"});
    show("friction", tr("friction"), {}, ramps.friction, {"ramps", "friction"}, 1);
    show("rolling", tr("rolling"), {}, ramps.rolling, {"ramps", "rolling"}, 1);
    if (grid_ != nullptr)
        addHeading(tr("Release, as a share of the length"));
    for (int i = 0; i < std::ssize(ramps.paths); ++i)
        show(ramps.paths[i].name + ".release", ramps.paths[i].name, {}, ramps.paths[i].release,
             {"ramps", "paths", i, "release"}, 0.99);
}

void ParameterPane::showTwin(const Experiment& experiment, int index) {
    const Twin& twin = experiment.project->twins[index];
    if (grid_ != nullptr)
        addHeading(tr("Twin %1").arg(twin.name), twinButton(experiment, index));
    const std::vector<EditableValue> values = settableValues(experiment, index + 1);
    for (const Assignment& change : twin.set) {
        EditableValue value = values[indexOf(values, change.name)];
        value.name = twin.name + '.' + change.name;
        value.formula = change.value;
        value.about = helpFor(Section::Twin, "set");
        value.write = writerFor({"twins", index, "set", change.key});
        showValue(value);
    }
    showMethod({"twins", index, "method"}, twin.method, true);
    if (const Setup& setup = experiment.members[index + 1]; !setup.method->isAdaptive()) {
        EditableValue step =
            runValue("step", tr("step"), "s", twin.step ? twin.step : experiment.project->run.step, setup.step);
        step.name = twin.name + ".step";
        step.write = writerFor({"twins", index, "step"});
        showValue(step);
    }
}

QWidget* ParameterPane::twinButton(const Experiment& experiment, int index) {
    const Twin& twin = experiment.project->twins[index];
    auto* button = new QToolButton;
    auto* menu = new QMenu(button);
    button->setText(tr("Differs in"));
    button->setObjectName("twin " + twin.name);
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    for (const EditableValue& value : settableValues(experiment, 0)) {
        const int set = indexOf(twin.set, value.name);
        const KeyPath path{"twins", index, "set", set < 0 ? value.name : twin.set[set].key};
        QAction* action = menu->addAction(value.label, this, [this, path, name = value.name](bool differs) {
            session_.document().edit(tr("Change a twin"), [&](const QString& text) {
                return differs ? withValue(text, path, stringLiteral(name)) : without(text, path);
            });
        });
        action->setCheckable(true);
        action->setChecked(set >= 0);
    }
    menu->addSeparator();
    menu->addAction(tr("Remove This Twin"), this, [this, index] {
        session_.document().edit(tr("Remove a twin"), [&](const QString& text) {
            return without(text, {"twins", index});
        });
    });
    return button;
}

void ParameterPane::addTwin() {
    const Experiment& experiment = session_.run()->experiment();
    const Project& project = *experiment.project;
    QString name;
    for (int i = 1; name.isEmpty() || indexOf(project.twins, name) >= 0 || indexOf(project.frames, name) >= 0; ++i)
        name = i < 26 ? QString(QChar('A' + i)) : QString("Twin%1").arg(i);
    // With walls or rods about, a nudged start could be refused, so those twins begin as copies.
    const QString first = project.coordinates[0].name;
    const QString start = experiment.program->layout.stated > 0
                              ? first
                              : first + " + " + brief(0.1 * static_cast<double>(project.twins.size() + 1));
    session_.document().edit(tr("Add a twin"), [&](const QString& text) {
        return withItem(text, {"twins"},
                        {{"name", stringLiteral(name)}, {"set", tableLiteral({{first, stringLiteral(start)}})}});
    });
}

} // namespace llab
