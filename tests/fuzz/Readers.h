#pragma once

#include <QByteArray>
#include <QMap>
#include <QString>

#include <functional>

namespace defilade::test {

/// One of Defilade's own readers, as a fuzzer sees it.
struct FuzzedReader {
    /// Reads the bytes, and then uses what it has read as the programs would. It throws an Error for a
    /// refusal. Anything else that it throws, and any crash or hang, is a fault.
    std::function<void(const QByteArray&)> read;
    /// Inputs that it accepts.
    QByteArrayList seeds;
};

/// By name. They need a QGuiApplication.
const QMap<QString, FuzzedReader>& fuzzedReaders();

} // namespace defilade::test
