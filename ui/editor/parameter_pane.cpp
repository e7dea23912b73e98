#include "ui/editor/parameter_pane.h"

#include "core/editing/settings.h"
#include "core/formula/names.h"
#include "core/formula/parser.h"
#include "core/project/schema.h"
#include "core/shapes/sketch.h"
#include "ui/model/edits.h"
#include "ui/model/language.h"
#include "ui/model/theme.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTimer>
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
    return {key, label, helpFor(Section::Run, key), unit, formula, value, {}, {}, true, writerFor({"run", key}), false};
}

QWidget* sideBySide(QWidget* left, QWidget* right) {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->addWidget(left, 1);
    layout->addWidget(right);
    return row;
}

/// For a ramp's ends: a little beyond both, in round numbers.
std::pair<double, double> rangeAlong(const Experiment& experiment, int axis) {
    const Ramps& ramps = *experiment.project->ramps;
    const auto fall = [&](int along) {
        return experiment.constant(ramps.start.at(along)) - experiment.constant(ramps.end.at(along));
    };
    const double grain = roundUp(std::max(std::abs(fall(0)), std::abs(fall(1))) / 4);
    const double end = experiment.constant(ramps.end.at(axis));
    return {grain * (std::floor(std::min(end, end + fall(axis)) / grain) - 1),
            grain * (std::ceil(std::max(end, end + fall(axis)) / grain) + 1)};
}

/// Equal for two experiments that need the same rows.
QStringList outlineOf(const Experiment& experiment) {
    const Project& project = *experiment.project->typed;
    QStringList outline = namesOf(ownSettingsOf(project)) + QStringList{QString::number(project.parameters.size())};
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
    column_ = new QVBoxLayout(content);
    column_->setContentsMargins(8, 2, 6, 6);
    column_->setSpacing(3);
    if (isNewDocument) // they are what such a project is about
        showsSolver_ =
            std::ranges::any_of(experiment.project->twins, [](const Twin& twin) { return twin.method != nullptr; });
    solverRows_.clear();
    lastMain_ = nullptr;
    rows_.clear();
    methods_.clear();
    showRows(experiment);
    column_->addStretch();
    column_ = nullptr;
    setWidget(content);
    verticalScrollBar()->setValue(scrolled);
}

void ParameterPane::changeEvent(QEvent* event) {
    QScrollArea::changeEvent(event);
    if (changesLook(*event) && widget() != nullptr)
        takeRun(true);
}

int ParameterPane::mainHeight() const {
    if (lastMain_ == nullptr)
        return 0;
    for (int pass = 0; pass < 3; ++pass) // a label that breaks its line raises its row, and that the column
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    widget()->layout()->activate();
    return lastMain_->geometry().bottom() + 4;
}

bool ParameterPane::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest)
        QTimer::singleShot(0, this, &ParameterPane::hideCutRow); // once the rows have their places
    return QScrollArea::viewportEvent(event);
}

void ParameterPane::hideCutRow() {
    if (widget() == nullptr)
        return;
    int whole = 0;
    for (const QWidget* row : widget()->findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
        if (const int bottom = row->geometry().bottom() + 2;
            !row->isHidden() && bottom <= height() && qobject_cast<const QLabel*>(row) == nullptr)
            whole = std::max(whole, bottom);
    const bool cuts = whole > 0 && widget()->height() > height();
    if (const QMargins margins(0, 0, 0, cuts ? height() - whole : 0); margins != viewportMargins())
        setViewportMargins(margins);
}

void ParameterPane::addRow(QWidget* row) {
    column_->addWidget(row);
    if (isOfSolver_) {
        solverRows_.push_back(row);
        row->setVisible(showsSolver_);
    }
}

void ParameterPane::addHeading(const QString& title, QWidget* button) {
    auto* label = new QLabel("<b>" + title.toHtmlEscaped() + "</b>");
    label->setWordWrap(true);
    label->setContentsMargins(0, 5, 0, 1);
    addRow(button != nullptr ? sideBySide(label, button) : label);
}

void ParameterPane::showValue(const EditableValue& value) {
    if (column_ != nullptr)
        addRow(rows_.emplace_back(new ValueRow(session_.document(), value.name, column_->parentWidget())));
    rows_[nextRow_]->setEnabled(!session_.run()->experiment().project->homework.locks(value.name));
    rows_[nextRow_++]->setValue(value);
}

void ParameterPane::showMethod(const KeyPath& path, const Method* method, bool mayInherit) {
    if (column_ != nullptr) {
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
        addRow(sideBySide(new QLabel(tr("method")), box));
    }
    methods_[nextMethod_++]->setCurrentIndex(
        static_cast<int>(std::ranges::find(methods(), method) - methods().begin()));
}

void ParameterPane::showRows(const Experiment& experiment) {
    const Project& project = *experiment.project->typed;
    nextRow_ = nextMethod_ = 0;
    const std::vector<EditableValue> values = typedValues(experiment, 0);
    for (std::size_t i = 0; i < values.size(); ++i) {
        if (column_ != nullptr && i == project.parameters.size())
            addHeading(tr("Start"));
        showValue(values[i]);
        if (column_ != nullptr && i <= project.parameters.size())
            lastMain_ = rows_.back();
    }

    if (!experiment.subject().hasCoordinates()) {
        showRamps(experiment);
        return;
    }
    if (column_ != nullptr)
        addHeading(tr("Run"));
    showValue(runValue("duration", tr("duration"), "s", project.run.duration, experiment.duration));
    showSolver(experiment);
    for (int twin = 0; twin < std::ssize(project.twins); ++twin)
        if (!project.twins[twin].repeat && !project.twins[twin].pattern)
            showTwin(experiment, twin);
    if (column_ != nullptr) {
        auto* add = new QToolButton;
        add->setText(tr("Add a Twin"));
        add->setToolTip(helpFor(Section::File, "twins"));
        connect(add, &QToolButton::clicked, this, &ParameterPane::addTwin);
        column_->addWidget(add, 0, Qt::AlignLeft);
    }
}

void ParameterPane::showSolver(const Experiment& experiment) {
    if (column_ != nullptr) {
        auto* fold = new QToolButton;
        fold->setObjectName("solver");
        fold->setText(tr("Solver"));
        fold->setToolTip(tr("How the equations are solved. Most projects need no change here."));
        fold->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        fold->setAutoRaise(true);
        fold->setArrowType(showsSolver_ ? Qt::DownArrow : Qt::RightArrow);
        connect(fold, &QToolButton::clicked, this, [this, fold] {
            showsSolver_ = !showsSolver_;
            fold->setArrowType(showsSolver_ ? Qt::DownArrow : Qt::RightArrow);
            for (QWidget* row : solverRows_)
                row->setVisible(showsSolver_);
        });
        column_->addWidget(fold, 0, Qt::AlignLeft);
    }
    const QScopedValueRollback folding(isOfSolver_, true);
    const RunSettings& run = experiment.project->run;
    const Setup& original = experiment.members[0];
    showMethod({"run", "method"}, run.method, false);
    if (!original.method->isAdaptive())
        showValue(runValue("step", tr("step"), "s", run.step, original.step));
    if (std::ranges::count(experiment.members, methods().front(), &Setup::method) > 0) {
        EditableValue tolerance = runValue("tolerance", tr("tolerance"), {}, run.tolerance, original.tolerance);
        tolerance.min = 1e-16;
        tolerance.max = 1e-3;
        showValue(tolerance);
    }
    showValue(runValue("sample", tr("time between rows"), "s", run.sample, experiment.sample));
}

void ParameterPane::showRamps(const Experiment& experiment) {
    const Ramps& ramps = *experiment.project->ramps;
    const auto valueOf = [&](const QString& name, const QString& label, const QString& about, const QString& unit,
                             const Formula& formula, const KeyPath& path) {
        return EditableValue{name, label, about, unit,           formula, experiment.constant(formula),
                             {},   {},    false, writerFor(path)};
    };
    const auto showShare = [&](EditableValue value, double most) {
        value.isSymbol = !value.name.endsWith(".release");
        value.min = 0;
        value.max = most;
        showValue(value);
    };
    if (column_ != nullptr)
        addHeading(tr("Ramp"));
    const auto showEnd = [&](const QString& name, const QString& about, const char* key, int axis) {
        EditableValue value = valueOf(name, name, about, "m", (name.endsWith('A') ? ramps.start : ramps.end).at(axis),
                                      {"ramps", key, axis});
        value.suggestedRange = rangeAlong(experiment, axis);
        showValue(value);
    };
    showEnd("x_A", tr("start, across"), "start", 0);
    showEnd("y_A", tr("start, height"), "start", 1);
    showEnd("x_B", tr("end, across"), "end", 0);
    showEnd("y_B", tr("end, height"), "end", 1);
    showValue(valueOf("gravity", "g", tr("gravity"), "m/s^2", ramps.gravity, {"ramps", "gravity"}));
    showShare(valueOf("friction", "mu", tr("friction"), {}, ramps.friction, {"ramps", "friction"}), 1);
    showShare(valueOf("rolling", "k", tr("rolling"), {}, ramps.rolling, {"ramps", "rolling"}), 1);
    if (column_ != nullptr) {
        lastMain_ = rows_.back();
        addHeading(tr("Release, as a share of the length"));
    }
    for (int i = 0; const RampPath& path : ramps.paths)
        showShare(valueOf(path.name + ".release", localised(path.name), helpFor(Section::Path, "release"), {},
                          path.release, {"ramps", "paths", i++, "release"}),
                  0.99);
}

void ParameterPane::showTwin(const Experiment& experiment, int index) {
    const Twin& twin = experiment.project->typed->twins[index];
    const int member = 1 + indexOf(experiment.project->twins, twin.name);
    if (column_ != nullptr)
        addHeading(tr("Twin %1").arg(twin.name), twinButton(experiment, index));
    const std::vector<EditableValue> values = typedValues(experiment, member);
    for (const Assignment& change : twin.set) {
        const int own = indexOf(values, change.name);
        EditableValue value = own >= 0 ? values[own] : EditableValue{.label = displayed(change.name), .value = NAN};
        value.name = twin.name + '.' + change.name;
        value.formula = change.value;

        value.write = writerFor({"twins", index, "set", change.key});
        showValue(value);
    }
    const QScopedValueRollback folding(isOfSolver_, true);
    showMethod({"twins", index, "method"}, twin.method, true);
    if (const Setup& setup = experiment.members[member]; !setup.method->isAdaptive()) {
        EditableValue step =
            runValue("step", tr("step"), "s", twin.step ? twin.step : experiment.project->run.step, setup.step);
        step.name = twin.name + ".step";
        step.write = writerFor({"twins", index, "step"});
        showValue(step);
    }
}

QWidget* ParameterPane::twinButton(const Experiment& experiment, int index) {
    const Twin& twin = experiment.project->typed->twins[index];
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
    const QString first = statesOf(project).value(0, project.coordinates[0].name);
    const QString start = experiment.program->layout.stated > 0
                              ? first
                              : first + " + " + brief(0.1 * static_cast<double>(project.twins.size() + 1));
    session_.document().edit(tr("Add a twin"), [&](const QString& text) {
        return withItem(text, {"twins"},
                        statesOf(project).isEmpty() ? Literals{{"name", stringLiteral(name)}}
                                                    : Literals{{"name", stringLiteral(name)},
                                                               {"set", tableLiteral({{first, stringLiteral(start)}})}});
    });
}

} // namespace llab
