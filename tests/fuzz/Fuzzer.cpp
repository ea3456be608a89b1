// libFuzzer's way into the readers: `defilade-fuzz --reader=NAME CORPUS [libFuzzer's options]`.
// With no reader, it lists them.

#include "core/terrain/Error.h"
#include "tests/fuzz/Readers.h"
#include "tests/support/TestFiles.h"
#include "tests/support/TestMaps.h"

#include <QDir>
#include <QGuiApplication>
#include <QJsonArray>
#include <QJsonDocument>

#include <cstdio>

// NOLINTBEGIN(readability-identifier-naming): libFuzzer's names
extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t room);

using namespace defilade::test;

namespace {

const FuzzedReader* reader = nullptr;

QByteArray mutatedBytes(QByteArray bytes, qsizetype room)
{
    const qsizetype size = bytes.size();
    bytes.resize(std::max(size, room));
    bytes.resize(
        qsizetype(LLVMFuzzerMutate(reinterpret_cast<std::uint8_t*>(bytes.data()), size, bytes.size())));
    return bytes;
}

QJsonValue mutatedLeaf(const QJsonValue& json, Dice& dice)
{
    static const QJsonArray odd{
        0,     1,      -1,   2,    0.001,        0.1,          1e-300,       7,    23,
        90,    254,    255,  360,  999,          1000,         5000,         9999, -9999,
        1e4,   2e5,    -2e5, 1e6,  -1e6,         1e7,          -1e7,         1e9,  3e9,
        1e308, -1e308, "",   true, QJsonValue(), QJsonArray(), QJsonObject()};
    if (json.isBool())
        return !json.toBool();
    if (json.isString() && !dice.oneIn(5))
        return QString::fromUtf8(mutatedBytes(json.toString().toUtf8(), 40));
    if (json.isDouble() && dice.oneIn(2))
        return json.toDouble() + dice.roll(-4, 4);
    return odd[dice.roll(0, int(odd.size()) - 1)];
}

/// Changes, repeats or removes one value. Changing bytes would seldom leave JSON that parses.
QJsonValue mutated(const QJsonValue& json, Dice& dice)
{
    if (QJsonArray list = json.toArray(); !list.isEmpty()) {
        const int index = dice.roll(0, int(list.size()) - 1);
        if (dice.oneIn(10))
            list.removeAt(index);
        else if (dice.oneIn(10))
            list.append(mutated(list[index], dice));
        else
            list[index] = mutated(list[index], dice);
        return list;
    }
    if (QJsonObject record = json.toObject(); !record.isEmpty()) {
        const QString key = record.keys()[dice.roll(0, int(record.size()) - 1)];
        record[key] = dice.oneIn(25) ? QJsonValue(QJsonValue::Undefined) : mutated(record[key], dice);
        return record;
    }
    return mutatedLeaf(json, dice);
}

} // namespace

extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    static const auto* application = new QGuiApplication(*argc, *argv);
    const QStringList words = application->arguments();
    const auto found = fuzzedReaders().find(words.value(1).section('=', 1));
    if (found == fuzzedReaders().end() || words.size() < 3) {
        std::puts(qPrintable(fuzzedReaders().keys().join('\n')));
        std::exit(words.size() > 1 ? 2 : 0);
    }
    reader = &*found;
    for (qsizetype index = 0; index < reader->seeds.size() && QFileInfo(words[2]).isDir(); ++index)
        writeBytes(words[2] + "/seed-" + QString::number(index), reader->seeds[index]);
    return 0;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t room,
                                               unsigned seed)
{
    Dice dice(seed);
    const QJsonDocument json =
        QJsonDocument::fromJson(QByteArray(reinterpret_cast<const char*>(data), qsizetype(size)));
    if (json.isObject() && !dice.oneIn(10)) {
        const QByteArray text =
            QJsonDocument(mutated(json.object(), dice).toObject()).toJson(QJsonDocument::Compact);
        if (std::size_t(text.size()) <= room)
            return std::ranges::copy(text, data).out - data;
    }
    return LLVMFuzzerMutate(data, size, room);
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    try {
        reader->read(QByteArray(reinterpret_cast<const char*>(data), qsizetype(size)));
    } catch (const defilade::Error& error) {
        if (error.message().isEmpty())
            throw;
    }
    return 0;
}
// NOLINTEND(readability-identifier-naming)
