#include "ui/export/picture_dialog.h"

#include "core/formula/parser.h"
#include "core/formula/typed.h"
#include "ui/editor/value_row.h"
#include "ui/export/exporter.h"
#include "ui/export/save_dialog.h"

#include <QApplication>
#include <QBuffer>
#include <QClipboard>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMimeData>
#include <QPushButton>
#include <QSlider>
#include <QSpinBox>

namespace llab {

PictureDialog::PictureDialog(std::shared_ptr<const Trajectory> run, const ExportRequest& start, QString name,
                             QWidget* parent)
    : QDialog(parent), run_(std::move(run)), settings_(start.settings), name_(std::move(name)), form_(new QFormLayout),
      views_(new CheckList), format_(new QComboBox), width_(new QSpinBox), height_(new QSpinBox), time_(new QLineEdit),
      from_(new QLineEdit), to_(new QLineEdit), rate_(new QSpinBox), length_(new QLabel), preview_(new QLabel),
      frame_(new QSlider(Qt::Horizontal)) {
    setWindowTitle(tr("Export a Picture or Animation"));
    addControls(start);
    preview_->setObjectName("preview");
    preview_->setFixedSize(600, 420);
    preview_->setAlignment(Qt::AlignCenter);
    preview_->setWordWrap(true);
    preview_->setTextFormat(Qt::PlainText);
    preview_->setFrameShape(QFrame::StyledPanel);
    frame_->setRange(0, 100);
    frame_->setAccessibleName(tr("Frame to preview"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    save_ = buttons->addButton(tr("&Save…"), QDialogButtonBox::AcceptRole);
    copy_ = buttons->addButton(tr("Co&py to Clipboard"), QDialogButtonBox::ActionRole);
    save_->setObjectName("save");
    copy_->setObjectName("copy");
    auto* layout = new QGridLayout(this);
    layout->addLayout(form_, 0, 0, 2, 1);
    layout->addWidget(preview_, 0, 1);
    layout->addWidget(frame_, 1, 1);
    layout->addWidget(buttons, 2, 0, 1, 2);

    later_.setSingleShot(true);
    later_.setInterval(30);
    connect(&later_, &QTimer::timeout, this, &PictureDialog::showPreview);
    const auto previewSoon = [this] { later_.start(); };
    connect(views_, &QListWidget::itemChanged, this, [this] {
        const QSize size = defaultSize(views_->ticked().size());
        width_->setValue(size.width());
        height_->setValue(size.height());
        sheet_.reset();
        later_.start();
    });
    connect(format_, &QComboBox::currentIndexChanged, this, previewSoon);
    connect(frame_, &QSlider::valueChanged, this, previewSoon);
    for (QSpinBox* box : {width_, height_, rate_})
        connect(box, &QSpinBox::valueChanged, this, previewSoon);
    for (QLineEdit* field : {time_, from_, to_})
        connect(field, &QLineEdit::textChanged, this, previewSoon);
    connect(save_, &QPushButton::clicked, this, &PictureDialog::save);
    connect(copy_, &QPushButton::clicked, this, &PictureDialog::copy);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    showPreview();
}

void PictureDialog::addControls(const ExportRequest& start) {
    const Experiment& experiment = run_->experiment();
    const auto offer = [&](const View& view, const QString& label) {
        choices_.push_back(view);
        views_->add(label, std::ranges::count(start.views, view) > 0);
    };
    for (const NamedView& figure : figuresOf(experiment))
        offer(figure.view, figure.label);
    offer({View::Kind::Equations}, tr("Equations"));
    views_->setMaximumWidth(220);
    format_->addItems(
        {tr("PNG picture"), tr("SVG drawing"), tr("PDF page"), tr("GIF animation"), tr("MP4 video"), tr("WebM video")});
    format_->setCurrentIndex(static_cast<int>(start.format));
    for (const auto& [box, side] : {std::pair{width_, defaultSize(start.views.size()).width()},
                                    {height_, defaultSize(start.views.size()).height()}}) {
        box->setRange(ExportRequest::smallestSide, ExportRequest::largestSide);
        box->setSuffix(tr(" pixels"));
        box->setValue(side);
    }
    const double span = std::min(defaultSpan(*run_), run_->endTime() - run_->startTime());
    time_->setText(start.time ? brief(*start.time, 9) : QString());
    time_->setPlaceholderText(tr("the start, with no cursor"));
    from_->setText(brief(run_->startTime(), 12));
    to_->setText(brief(run_->startTime() + span));
    to_->setObjectName("to");
    rate_->setObjectName("rate");
    rate_->setRange(1, 50);
    rate_->setValue(25);
    length_->setObjectName("length");
    views_->setAccessibleName(tr("&Views").remove('&'));
    form_->addRow(tr("&Views"), views_);
    form_->addRow(tr("&Format"), format_);
    form_->addRow(tr("&Width"), width_);
    form_->addRow(tr("&Height"), height_);
    form_->addRow(tr("&Time (s)"), time_);
    form_->addRow(tr("F&rom (s)"), from_);
    form_->addRow(tr("T&o (s)"), to_);
    form_->addRow(tr("Fra&mes a second"), rate_);
    form_->addRow({}, length_);
}

ExportRequest PictureDialog::request() const {
    ExportRequest request{.views = {},
                          .format = static_cast<ExportFormat>(format_->currentIndex()),
                          .size = {width_->value(), height_->value()},

                          .settings = settings_};
    for (const int row : views_->ticked())
        request.views.push_back(choices_[row]);
    const auto timeIn = [&](const QLineEdit* field) {
        if (field->text() == brief(run_->endTime())) // as it was rounded for the field
            return run_->endTime();
        const double time = run_->experiment().constant(parseFormula(formulaFromField(field->text())));
        run_->requireKnown(time);
        return time;
    };
    if (isAnimation(request.format)) {
        request.from = timeIn(from_);
        request.to = timeIn(to_);
        const double frames = rate_->value() * (request.to - request.from) / run_->experiment().speed;
        request.frames = qRound(std::clamp(frames, 2.0, ExportRequest::mostFrames + 1.0));
    } else if (!time_->text().trimmed().isEmpty()) {
        request.time = timeIn(time_);
    }
    request.check();
    return request;
}

void PictureDialog::showPreview() {
    const bool moves = isAnimation(static_cast<ExportFormat>(format_->currentIndex()));
    form_->setRowVisible(time_, !moves);
    for (QWidget* control : std::initializer_list<QWidget*>{from_, to_, rate_, length_})
        form_->setRowVisible(control, moves);
    frame_->setVisible(moves);
    bool isGood = true;
    try {
        const ExportRequest wanted = request();
        length_->setText(tr("%1 frames, playing for %2 s")
                             .arg(wanted.frames)
                             .arg(brief(static_cast<double>(wanted.frames) / rate_->value(), 3)));
        if (!sheet_)
            sheet_.emplace(run_, wanted.views, settings_);
        const QSizeF room = preview_->contentsRect().size() * devicePixelRatioF();
        QImage image = sheet_->image(
            wanted.size, moves ? wanted.from + (wanted.to - wanted.from) * frame_->value() / 100 : wanted.time,
            std::min(room.width() / wanted.size.width(), room.height() / wanted.size.height()));
        image.setDevicePixelRatio(devicePixelRatioF());
        preview_->setPixmap(QPixmap::fromImage(image));
    } catch (const Fault& fault) {
        preview_->setText(fault.diagnostic().message);
        length_->clear();
        isGood = false;
    }
    save_->setEnabled(isGood);
    copy_->setEnabled(isGood && !moves);
}

void PictureDialog::save() {
    const QString path = askWhereToSave(this, windowTitle(), name_, exportEndings()[format_->currentIndex()]);
    const auto write = [&](const Progress& progress) { exportTo(path, run_, request(), progress); };
    if (!path.isEmpty() && reportingFaults(this, [&] { runInSteps(this, tr("Exporting…"), write); }))
        accept();
}

void PictureDialog::copy() {
    const bool isDone = reportingFaults(this, [this] {
        ExportRequest wanted = request();
        auto data = std::make_unique<QMimeData>();
        data->setImageData(Sheet(run_, wanted.views, settings_).image(wanted.size, wanted.time));
        QBuffer vectors;
        vectors.open(QIODevice::WriteOnly);
        if (wanted.format != ExportFormat::Png && exportTo(vectors, run_, wanted, [](double) { return true; }))
            data->setData(wanted.format == ExportFormat::Svg ? "image/svg+xml" : "application/pdf", vectors.data());
        QApplication::clipboard()->setMimeData(data.release());
    });
    if (isDone)
        accept();
}

} // namespace llab
