set encoding utf8
set xlabel 'chops'
set ylabel 'nodes'
set cblabel ''
set border 3 linecolor '#666666'
set tics out nomirror textcolor 'black'
set key outside top center horizontal Left reverse samplen 2 width 1
set grid linetype 1 linecolor '#E4E4E4'
set autoscale fix
set offsets graph 0.02, graph 0.02, graph 0.04, graph 0.04
name0 = 'a neck of 4 edges, one copy'
$series0 << END
0 5
1 5
2 6
3 6
4 9
5 11
6 11
7 12
8 12
9 11
10 10
11 10
12 9
13 8
14 8
15 9
16 9
17 8
18 7
19 7
20 6
21 5
22 7
23 7
24 8
25 8
26 7
27 6
28 6
29 5
30 4
31 4
32 5
33 5
34 4
35 3
36 3
37 2
38 1
END
name1 = 'a neck of 3 edges, n copies at chop n'
$series1 << END
0 4
1 4
2 7
3 9
4 8
5 7
6 6
7 5
8 12
9 11
10 10
11 9
12 8
13 7
14 6
15 5
16 4
17 3
18 20
19 19
20 18
21 17
22 16
23 15
24 14
25 13
26 12
27 11
28 10
29 9
30 8
31 7
32 6
33 5
34 4
35 3
36 2
37 1
END
plot $series0 with lines linewidth 2 dashtype solid linecolor '#0072B2' title name0, \
     $series1 with lines linewidth 2 dashtype (6, 4) linecolor '#D55E00' title name1
