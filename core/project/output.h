#pragma once

#include <QFileDevice>

#include <memory>

namespace llab {

/// A file that is replaced in one step or not at all. It remembers a failed write, which painters and encoders drop.
class Output : public QIODevice {
public:
    /// With no path it is standard output. That, a pipe and a device get each write at once. Throws a `Fault`.
    explicit Output(const QString& path = {});

    bool isSequential() const override { return true; }
    /// Throws a `Fault` if a write has failed.
    void check() const;
    /// Puts the new file in the old one's place, or throws a `Fault`. Without this the old one stays.
    void commit();

protected:
    qint64 readData(char* /*data*/, qint64 /*most*/) override { return -1; }
    qint64 writeData(const char* data, qint64 size) override;

private:
    void fail();

    QString path_;
    std::unique_ptr<QFileDevice> file_;
    bool hasFailed_ = false;
};

/// Its error, as part of a sentence. Windows ends each with a full stop.
QString causeOf(const QIODevice& device);

} // namespace llab
