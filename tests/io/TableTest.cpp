#include "core/io/Table.h"
#include "core/io/SightPairs.h"
#include "core/io/tactics/CheckTable.h"
#include "tests/support/TestFiles.h"
#include "tests/support/TestMaps.h"

#include <QStringEncoder>
#include <QTemporaryDir>

using namespace defilade;
using namespace defilade::test;

class TableTest : public QObject {
    Q_OBJECT

    static constexpr auto clean =
        "must,from_col,from_row,eye,to_col,to_row,target\nsee,0,0,1.6,4,1,2.5\nno,0,1,0.3,4,0,1\n";

    QTemporaryDir m_folder;

    QString fileOf(const QByteArray& bytes) const
    {
        writeBytes(m_folder.filePath("table.csv"), bytes);
        return m_folder.filePath("table.csv");
    }

private Q_SLOTS:
    void anUntidyFileReadsLikeTheCleanOne_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const auto with = [](const char* before, const char* after) {
            return QByteArray(clean).replace(before, after);
        };
        QTest::newRow("byte-order mark") << "\xef\xbb\xbf" + QByteArray(clean);
        QTest::newRow("UTF-16") << QByteArray(QStringEncoder(
            QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(QString(with(",", "\t"))));
        QTest::newRow("semicolons") << with(",", ";");
        QTest::newRow("decimal commas") << with(",", ";").replace('.', ',');
        QTest::newRow("quoted decimal commas") << with("1.6", "\"1,6\"");
        QTest::newRow("title row") << "Lines, for scenario 3\n\n" + QByteArray(clean);
        QTest::newRow("upper case") << QByteArray(clean).toUpper();
        QTest::newRow("Windows") << with("\n", "\r\n");
        QTest::newRow("old Macintosh") << with("\n", "\r");
        QTest::newRow("empty rows") << with("\n", "\n,,,,,,\n\n");
        QTest::newRow("spaces") << with(",", " , ");
    }

    void anUntidyFileReadsLikeTheCleanOne()
    {
        QFETCH(QByteArray, bytes);
        const Document map = drawnMap({"..g..", "..w.."});
        const auto pairs = [&](const QByteArray& csv) {
            return answerSightPairs(map.terrain(), fileOf(csv), 0_dm, 0_dm).toLower();
        };
        QCOMPARE(pairs(bytes), pairs(clean));
        const std::vector<Check> checks = readCheckTable(fileOf(clean), map);
        QCOMPARE(checks.size(), 2);
        QVERIFY(readCheckTable(fileOf(bytes), map) == checks);
    }

    void whatWouldBeMisreadOrFillTheMemoryIsRefused_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        QTest::newRow("open quotation") << QByteArray("a,note\n1,\"far\n2,near\n") << "never closed";
        QTest::newRow("spreadsheet") << QByteArray("PK\3\4\0\0a", 7) << "not a text file";
        QTest::newRow("zeros at the end")
            << "a\n" + QByteArray("1\n").repeated(9000) + QByteArray(9, 0) << "not a text file";
        QTest::newRow("wide and long")
            << "a" + QByteArray(",b").repeated(5000) + QByteArray("\n1").repeated(5000) << "limit of";
    }

    void whatWouldBeMisreadOrFillTheMemoryIsRefused()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        VERIFY_CONTAINS(errorFrom([&] { const Table table(fileOf(bytes), {"a"}); }), cause);
    }
};

QTEST_GUILESS_MAIN(TableTest)
#include "TableTest.moc"
