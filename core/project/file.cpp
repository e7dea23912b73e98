#include "core/project/file.h"

#include "core/formula/diagnostic.h"
#include "core/formula/limits.h"
#include "core/project/output.h"

#include <QFile>
#include <QStringDecoder>

namespace llab {

QString loadText(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Fault({}, Core::tr("The file cannot be opened: %1.").arg(causeOf(file)));
    const QByteArray bytes = file.read(limits::fileBytes + 1);
    if (bytes.size() > limits::fileBytes)
        throw Fault({}, Core::tr("The file is larger than the limit of %1 MB.").arg(limits::fileBytes / 1'000'000));
    QStringDecoder decoder(QStringDecoder::Utf8,
                           QStringDecoder::Flag::ConvertInitialBom | QStringDecoder::Flag::Stateless);
    QString text = decoder(bytes);
    if (decoder.hasError()) {
        const auto line = QStringView(text).left(text.indexOf(QChar::ReplacementCharacter)).count(u'\n') + 1;
        throw Fault({{}, static_cast<int>(line)},
                    Core::tr("The file is not UTF-8 text. Save it again with the encoding UTF-8."));
    }
    return text;
}

void writeFile(const QString& path, const std::function<bool(QIODevice&)>& write) {
    Output output(path);
    try {
        if (!write(output))
            return output.check();
    } catch (const Fault&) {
        output.check(); // it knows the file's name
        throw;
    }
    output.commit();
}

void writeFile(const QString& path, const QByteArray& bytes) {
    writeFile(path, [&](QIODevice& device) {
        device.write(bytes); // a failed write makes the commit fail
        return true;
    });
}

} // namespace llab
