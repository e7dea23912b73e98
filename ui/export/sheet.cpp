#include "ui/export/sheet.h"

#include "core/experiment/experiment.h"
#include "ui/charts/chart_plot.h"
#include "ui/charts/figure_plot.h"
#include "ui/typeset/derivation_text.h"

namespace llab {
namespace {

auto chartFigure(const std::shared_ptr<const Trajectory>& run, int index, const ViewSettings& settings) {
    auto plot = std::make_shared<ChartPlot>();
    plot->setRun(run, nullptr, index, Theme::light());
    plot->refresh(run->horizon());
    if (const auto zoom = settings.zooms.find(index); zoom != settings.zooms.end())
        plot->setZoom(zoom->second);
    return [plot](QPainter& painter, QSize size, std::optional<double> time) {
        plot->setTime(time);
        plot->paintTo(painter, size);
    };
}

auto analysisFigure(const Experiment& experiment, int index, const ViewSettings& settings) {
    if (!settings.analyses.contains(index))
        throw Fault({}, QObject::tr("“%1” has not been computed yet. Bring its pane to the front first.")
                            .arg(experiment.project->analyses[index].name));
    auto plot = std::make_shared<FigurePlot>();
    plot->setFigure(settings.analyses.at(index), Theme::light());
    return [plot, remarks = settings.analyses.at(index)->remarks.join(' ')](QPainter& painter, QSize size,
                                                                            std::optional<double>) {
        QFont font;
        font.setPixelSize(12);
        const QRect room = QRect({}, size).adjusted(8, 0, -8, -2);
        constexpr int flags = int{Qt::TextWordWrap} | int{Qt::AlignBottom};
        const int height = remarks.isEmpty() ? 0 : QFontMetrics(font).boundingRect(room, flags, remarks).height() + 4;
        plot->paintTo(painter, size - QSize(0, height));
        painter.setFont(font);
        painter.setPen(Theme::light().ink);
        painter.drawText(room, flags, remarks);
    };
}

/// The energies and the equations of motion, as large as they fit.
auto equationsFigure(const Experiment& experiment) {
    struct Page {
        QSize size;
        std::unique_ptr<RichDocument> text;
    };
    Derivation results = experiment.working();
    std::erase_if(results.sections,
                  [](const DerivationSection& section) { return section.part != DerivationSection::Part::Result; });
    return [derivation = std::move(results), page = std::make_shared<Page>()](QPainter& painter, QSize size,
                                                                              std::optional<double>) {
        for (double width = 420; page->size != size; width *= 1.2) {
            QFont font;
            font.setPixelSize(13);
            page->text = std::make_unique<RichDocument>(font, Theme::light().ink);
            page->text->setUseDesignMetrics(true);
            page->text->setDocumentMargin(14);
            addDerivation(*page->text, SetDerivation(derivation, (width - 32) / page->text->em() - 1),
                          {{DerivationSection::Part::Result}});
            page->text->setTextWidth(width);
            if (page->text->size().height() * size.width() / width <= size.height())
                page->size = size;
        }
        const double scale = size.width() / page->text->textWidth();
        painter.scale(scale, scale);
        page->text->paintPart(painter, QRectF({}, page->text->size()));
    };
}

} // namespace

Sheet::Sheet(const std::shared_ptr<const Trajectory>& run, const std::vector<View>& views,
             const ViewSettings& settings) {
    for (const View& view : views) {
        if (view.kind == View::Kind::Chart)
            figures_.push_back(growing(chartFigure(run, view.chart, settings)));
        else if (view.kind == View::Kind::Analysis)
            figures_.push_back(growing(analysisFigure(run->experiment(), view.chart, settings)));
        else if (view.kind == View::Kind::Equations || view.kind == View::Kind::Report)
            figures_.emplace_back(equationsFigure(run->experiment()));
        else
            figures_.push_back(presentationOf(run->experiment()).painting(run, view, settings));
    }
}

void Sheet::paint(QPainter& painter, QSize size, std::optional<double> time) const {
    const auto count = static_cast<int>(figures_.size());
    for (int i = 0; i < count; ++i) {
        const QRect place(QPoint(i * size.width() / count, 0),
                          QPoint((i + 1) * size.width() / count - 1, size.height() - 1));
        painter.fillRect(place, Theme::light().paper);
        painter.save();
        painter.translate(place.topLeft());
        figures_[i](painter, place.size(), time);
        painter.restore();
    }
}

QImage Sheet::image(QSize size, std::optional<double> time, double shrink) const {
    QImage image(size * shrink, QImage::Format_RGB32);
    image.fill(Theme::light().paper);
    QPainter painter(&image);
    painter.scale(shrink, shrink);
    paint(painter, size, time);
    return image;
}

} // namespace llab
