#include "tests/fuzz/Readers.h"
#include "tests/support/TestFiles.h"
#include "tests/support/TestMaps.h"

#include <QDir>

using namespace defilade::test;

class FuzzFindsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// Or the fuzzer would start from nothing.
    void everySeedIsAccepted()
    {
        for (const FuzzedReader& reader : fuzzedReaders())
            for (const QByteArray& seed : reader.seeds)
                QCOMPARE(errorFrom([&] { reader.read(seed); }), "no error");
    }

    /// Each file of `fixtures/finds/READER` once broke that reader. Its name ends in what happens now.
    void everyFindIsAcceptedOrRefused_data()
    {
        QTest::addColumn<QString>("reader");
        QTest::addColumn<QString>("path");
        for (const QString& reader : fuzzedReaders().keys())
            for (const QFileInfo& file : QDir(fixture("finds/" + reader)).entryInfoList(QDir::Files))
                QTest::newRow(qPrintable(reader + '/' + file.fileName())) << reader << file.filePath();
    }

    void everyFindIsAcceptedOrRefused()
    {
        QFETCH(QString, reader);
        QFETCH(QString, path);
        const QString error = errorFrom([&] { fuzzedReaders()[reader].read(contentsOf(path)); });
        QVERIFY2(path.endsWith(error == "no error" ? ".accepted" : ".refused"), qPrintable(error));
    }
};

QTEST_MAIN(FuzzFindsTest)
#include "FuzzFindsTest.moc"
