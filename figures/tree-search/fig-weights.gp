set encoding utf8
set xlabel 'distance to the target'
set ylabel 'share of seeds that are right'
set cblabel ''
set border 3 linecolor '#666666'
set tics out nomirror textcolor 'black'
set key outside top center horizontal Left reverse samplen 2 width 1
set grid linetype 1 linecolor '#E4E4E4'
set autoscale fix
set offsets graph 0.02, graph 0.02, graph 0.04, graph 0.04
name0 = 'c = 0'
$series0 << END
1 1
2 1
4 0.75
5 0.666666666667
7 0.6
8 0.35
10 0.516666666667
11 0.583333333333
13 0.55
14 0.433333333333
16 0.633333333333
17 0.483333333333
19 0.516666666667
20 0.383333333333
22 0.483333333333
23 0.5
25 0.566666666667
26 0.533333333333
END
name1 = '0.5'
$series1 << END
1 1
2 1
4 1
5 1
7 1
8 1
10 1
11 1
13 1
14 0.766666666667
16 0.65
17 0.366666666667
19 0.533333333333
20 0.25
22 0.483333333333
23 0.5
25 0.433333333333
26 0.483333333333
END
name2 = '1.41'
$series2 << END
1 1
2 1
4 1
5 1
7 1
8 1
10 1
11 1
13 1
14 0.716666666667
16 0.583333333333
17 0.333333333333
19 0.466666666667
20 0.666666666667
22 0.4
23 0.516666666667
25 0.55
26 0.533333333333
END
name3 = '5'
$series3 << END
1 1
2 1
4 1
5 1
7 1
8 1
10 1
11 0.433333333333
13 0.766666666667
14 0.45
16 0.4
17 0.55
19 0.516666666667
20 0.516666666667
22 0.5
23 0.516666666667
25 0.433333333333
26 0.55
END
plot $series0 with lines linewidth 2 dashtype solid linecolor '#0072B2' title name0, \
     $series1 with lines linewidth 2 dashtype (6, 4) linecolor '#D55E00' title name1, \
     $series2 with lines linewidth 2 dashtype (12, 3, 3, 3) linecolor '#009E73' title name2, \
     $series3 with lines linewidth 2 dashtype (2, 2) linecolor '#CC79A7' title name3
