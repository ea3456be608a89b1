#include "core/io/Typed.h"
#include "tests/support/TestMaps.h"

using namespace defilade;
using namespace defilade::test;

class TypedTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void numbers()
    {
        QCOMPARE(parseNumber(" 2,5 "), 2.5);
        QCOMPARE(parseNumber("−0,125"), -0.125);
        QCOMPARE(parseHeight("1.6 m"), 16_dm);
        QCOMPARE(parseSize("3kmX2000"), (MapSize{300, 200}));
        VERIFY_CONTAINS(errorFrom([] { parseNumber("1,000"); }), "two ways");
        VERIFY_CONTAINS(errorFrom([] { parseNumber("nan"); }), "not a number");
        VERIFY_CONTAINS(errorFrom([] { parseWhole("1.5"); }), "whole");
    }

    void positions_data()
    {
        QTest::addColumn<double>("latitude");
        QTest::addColumn<double>("longitude");
        for (const char* text :
             {"35.5,14.25", "35.5 14.25", " 35.5 , 14.25 ", "35,5; 14,25", "35,5 14,25", "35.5N 14.25E",
              "14.25e, 35.5n", "N35.5 E14.25", "35°30'N 14°15'E", "35° 30′ 00″ N, 14° 15′ 00″ E",
              "N 35 30 E 14 15", "35.50000° N, 14.25000° E"})
            QTest::newRow(text) << 35.5 << 14.25;
        for (const char* text : {"-28.5,-71.25", "28°30'S 71°15'W", "−28.5, −71.25"})
            QTest::newRow(text) << -28.5 << -71.25;
        QTest::newRow("35,14") << 35.0 << 14.0;
    }

    void positions()
    {
        const LatLon place = parseLatLon(QString::fromUtf8(QTest::currentDataTag()));
        QTEST(place.latitude.value, "latitude");
        QTEST(place.longitude.value, "longitude");
    }

    void unclearPositionsAreRefused()
    {
        for (const char* text : {"", "35.5", "35 30 14 15", "35N 14N", "Rabat", "35,5,14,25"})
            VERIFY_CONTAINS(errorFrom([&] { parseLatLon(text); }), "not a clear position");
        VERIFY_CONTAINS(errorFrom([] { parseLatLon("140.1, 35.2"); }), "latitude");
    }
};

QTEST_GUILESS_MAIN(TypedTest)
#include "TypedTest.moc"
