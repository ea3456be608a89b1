#include "core/io/Archive.h"
#include "tests/support/GoodFiles.h"
#include "tests/support/TestFiles.h"
#include "tests/support/TestMaps.h"

#include <QImageReader>
#include <QProcess>
#include <QRegularExpression>

#include <sys/resource.h>

using namespace defilade::test;

namespace {

/// Each works as it stands, and between them they have every command and every file or number that one takes.
/// A word that is a good file's name is an input, and one that begins with `out` is an output.
constexpr std::array commands{
    "new out.defilade --size 300x200 --elevation 10",
    "sample out.defilade",
    "import out.defilade --elevation ground.tif --cover codes.tif --structures codes.tif",
    "info map.defilade",
    "set map.defilade cover.grove.height=8 hex.layout.width=50 -o out.defilade",
    "bake out.defilade --dem ground.tif --features roads.osm roads.geojson --rules rules.json --centre 47,9 "
    "--size 100 --turn 10 --wadi-depth 1 --crs 32632",
    "rules out.json --rules rules.json",
    "los map.defilade --from 1,1 --to 9,9 --eye 2 --target 2",
    "los map.defilade --pairs lines.csv",
    "hull-down map.defilade --at 9,9 --range 100 --step 10",
    "hull-down map.defilade --at 9,9 --attacker 1,1",
    "viewshed map.defilade --from 1,1 --range 90 --facing 90 --sector 90 --repeat 1 -o out.tif",
    "exposure map.defilade --every 9 -o out.tif",
    "check map.defilade --add lines.csv -o out.defilade",
    "solve map.defilade --at 5,5",
    "positions map.defilade --threat 1,1 --area 9,9:15,15 --count 3",
    "route map.defilade --from 1,18 --to 22,18 --avoid 9,9 --caution 0.5",
    "shell map.defilade --at 5,5 --rounds 1 -o out.defilade",
    "hex-los board.json --from B2 --to D3 --from-floor 0 --option cover_levels=1",
    "hex-table map.defilade -o out.csv",
    "hex-compare map.defilade --eye 2 --most-lines 50",
    "hex-board map.defilade --import board.json -o out.defilade",
    "hex-board board.json --export out.json",
    "export map.defilade --layer cover -o out.tif",
    "export map.defilade -o out.geojson",
    "export map.defilade -o out.raw",
    "render map.defilade --width 200 -o out.png",
    "render map.defilade --hex-size 19 --paper a4 --overlap 5 --dpi 30 -o out.pdf",
    "render map.defilade --scale 5000 -o out.svg",
    "render map.defilade --hex-pixels 30 -o out.vmod",
    "render map.defilade --relief --width 64 --height 48 --heading 10 --tilt 30 --exaggeration 2 -o out.png",
};

#if defined(__has_feature)
#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
#define SANITIZED // which reserves terabytes, and is slow
#endif
#endif

/// The caps are on processor time, which a busy machine doesn't use up, and on memory.
CliResult runCapped(const QDir& folder, const QStringList& words)
{
    QProcess process;
    process.setWorkingDirectory(folder.path());
#ifndef SANITIZED
    process.setChildProcessModifier([] {
        const rlimit seconds{10, 10};
        const rlimit bytes{rlim_t{1} << 30, rlim_t{1} << 30};
        setrlimit(RLIMIT_CPU, &seconds);
        setrlimit(RLIMIT_DATA, &bytes);
    });
#endif
    process.start(cliProgram(), words);
    process.waitForFinished(120'000);
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            process.readAllStandardOutput(), process.readAllStandardError()};
}

} // namespace

class BadInputTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_temporary;
    QDir m_folder{m_temporary.filePath("Přílohy 地図 & co")};
    QStringList m_goodFiles;

    static void addColumns()
    {
        QTest::addColumn<QStringList>("words");
        QTest::addColumn<QString>("named");
    }

    /// Calls `visit(words, index)` for every word of every command but the first.
    template <typename Visit>
    static void forEachWord(const Visit& visit)
    {
        addColumns();
        for (const char* command : commands)
            for (qsizetype index = 1; index <= QString(command).count(' '); ++index)
                visit(QString(command).split(' '), index);
    }

    static void addRow(QStringList words, qsizetype index, const QString& word, const QString& named)
    {
        words[index] = word;
        QTest::newRow(qUtf8Printable(words.join(' '))) << words << named;
    }

    QStringList listing() const
    {
        QStringList entries;
        for (const QFileInfo& file : m_folder.entryInfoList(QDir::Files | QDir::Hidden))
            entries << file.fileName() + file.lastModified().toString(Qt::ISODateWithMs);
        return entries;
    }

    void expectRefusal()
    {
        QFETCH(QStringList, words);
        QFETCH(QString, named);
        const QStringList before = listing();
        const CliResult result = runCapped(m_folder, words);
        QVERIFY2(result.status == 2, qPrintable(QString::number(result.status) + ' ' + result.error));
        VERIFY_CONTAINS(result.error, named);
        QVERIFY2(result.error.size() < 500 && !result.error.contains("enough memory"),
                 qPrintable(result.error));
        QCOMPARE(result.out, "");
        QCOMPARE(listing(), before);
    }

private Q_SLOTS:
    void initTestCase()
    {
        QVERIFY(m_folder.mkpath("."));
        writeGoodFiles(m_folder);
        m_goodFiles = m_folder.entryList(QDir::Files);
    }

    void noCommandIsLeftOut()
    {
        const QString listed = runCapped(m_folder, {"--help"}).out;
        for (const auto& match : QRegularExpression("\n  ([a-z-]+)").globalMatch(listed))
            QVERIFY2(std::ranges::any_of(
                         commands,
                         [&](const QString& command) { return command.startsWith(match.captured(1) + ' '); }),
                     qPrintable(match.captured(1)));
    }

    void everyCommandWorksOnPathsInAnyScript_data()
    {
        QTest::addColumn<QStringList>("words");
        for (const char* command : commands)
            QTest::newRow(command) << QString(command).split(' ');
    }

    /// It also leaves the outputs that later refusals must spare.
    void everyCommandWorksOnPathsInAnyScript()
    {
        QFETCH(QStringList, words);
        QStringList outputs;
        for (QString& word : words) {
            if (word.startsWith("out")) {
                outputs << m_folder.filePath(word);
                QFile::remove(outputs.last());
            }
            if (word.startsWith("out") || m_goodFiles.contains(word))
                word = m_folder.filePath(word);
        }
        const CliResult result = runCapped(m_folder, words);
        QCOMPARE(result.error, "");
        QVERIFY(result.status == 0 || (result.status == 1 && words[0] == "check"));
        for (const QString& output : outputs)
            QVERIFY2(QFileInfo(output).size() > 0, qPrintable(output));
    }

    void aPictureOfThirtyThousandPixelsFitsTheCaps()
    {
        QCOMPARE(runCapped(m_folder, {"new", "long.defilade", "--size", "60000x200"}).status, 0);
        QCOMPARE(runCapped(m_folder, {"render", "long.defilade", "--width", "30000", "-o", "long.png"}).error,
                 "");
        QCOMPARE(QImageReader(m_folder.filePath("long.png")).size().width(), 30'000);
    }

    void aBadFileIsRefusedByName_data()
    {
        QStringList tried;
        forEachWord([&](const QStringList& words, qsizetype index) {
            if (!m_goodFiles.contains(words[index]))
                return;
            // All commands open maps in one way, so after the first, one bad map each is enough.
            const bool isAnotherMap = words[index] == "map.defilade" && tried.contains(words[index]);
            for (const QString& way : isAnotherMap
                                          ? QStringList{waysToSpoil()[tried.size() % waysToSpoil().size()]}
                                          : waysToSpoil()) {
                const QString bad = spoil(m_folder, words[index], way);
                addRow(words, index, bad, bad);
            }
            tried << words[index];
        });
    }

    void aBadFileIsRefusedByName() { expectRefusal(); }

    void anAbsurdNumberIsRefusedByItsOption_data()
    {
        static const QRegularExpression number(R"([\d.]+(?=$|[,x]))");
        forEachWord([&](const QStringList& words, qsizetype index) {
            const QString& word = words[index];
            if (!word.contains(number))
                return;
            for (const QString absurd : {"99999999999999999999", "-2147483649", "nan"})
                addRow(words, index, QString(word).replace(number, absurd),
                       word.contains('=')            ? word.section('=', 0, 0)
                       : words[index - 1] == "--crs" ? absurd
                                                     : words[index - 1]);
        });
    }

    void anAbsurdNumberIsRefusedByItsOption() { expectRefusal(); }

    void anOutputThatCannotBeWrittenIsRefusedByName_data()
    {
        forEachWord([&](const QStringList& words, qsizetype index) {
            if (words[index].startsWith("out"))
                addRow(words, index, "nowhere/" + words[index], "nowhere/");
        });
    }

    void anOutputThatCannotBeWrittenIsRefusedByName() { expectRefusal(); }

    void aSlipOfTheHandOverwritesNoOtherKindOfFile_data()
    {
        addColumns();
        for (const auto& [command, named] :
             {std::pair("import ground.tif --elevation ground.tif", "ground.tif"),
              {"bake codes.tif --dem ground.tif", "codes.tif"},
              {"new picture.png --size 100", "picture.png"},
              {"check map.defilade --add lines.csv -o lines.csv", "lines.csv"},
              {"hex-board map.defilade --import board.json -o board.json", "board.json"},
              {"hex-board map.defilade --preset asl -o fresh.json", "fresh.json"},
              {"viewshed map.defilade --from 1,1 -o seen.geojson", "seen.geojson"},
              {"rules map.defilade", "map.defilade"},
              {"export map.defilade --layer cover -o ./map.defilade", "map.defilade"}})
            QTest::newRow(command) << QString(command).split(' ') << named;
    }

    void aSlipOfTheHandOverwritesNoOtherKindOfFile() { expectRefusal(); }

    void aWorkbookIsNotTakenForAMapBecauseItIsAZip()
    {
        const QTemporaryDir folder;
        const QByteArray book = defilade::packArchive({{"sheet.xml", "<rows/>"}});
        writeBytes(folder.filePath("book.xlsx"), book);
        VERIFY_CONTAINS(runCli(folder.path(), "new book.xlsx --size 100").error, "another kind of file");
        QCOMPARE(contentsOf(folder.filePath("book.xlsx")), book);
    }
};

QTEST_GUILESS_MAIN(BadInputTest)
#include "BadInputTest.moc"
