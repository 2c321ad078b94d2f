package main

import (
	"cmp"
	"fmt"
	"log"
	"net"
	"net/http"
	"os"
)

func serve(folder string) {
	host, toNetwork := "127.0.0.1", os.Getenv("LAN") != "" && os.Getenv("LAN") != "0"
	if toNetwork {
		host = ""
	}
	listener, err := net.Listen("tcp", net.JoinHostPort(host, cmp.Or(os.Getenv("PORT"), "8080")))
	if err != nil {
		log.Fatalf("%v; choose another port with PORT=", err)
	}
	port := listener.Addr().(*net.TCPAddr).Port
	fmt.Printf("Futoshiki is at http://localhost:%d/ until Ctrl+C.\n", port)
	if toNetwork {
		for _, link := range networkLinks(must(net.InterfaceAddrs()), port) {
			fmt.Println("On a phone in the same network, open", link)
		}
	} else {
		fmt.Println("To try it on a phone, use make serve LAN=1.")
	}
	check(http.Serve(listener, http.FileServer(http.Dir(folder))))
}

// networkLinks leaves out IPv6, which nobody wants to type on a phone.
func networkLinks(addresses []net.Addr, port int) (links []string) {
	for _, address := range addresses {
		if network, ok := address.(*net.IPNet); ok && network.IP.To4() != nil && network.IP.IsGlobalUnicast() {
			links = append(links, fmt.Sprintf("http://%v:%d/", network.IP, port))
		}
	}
	return links
}
